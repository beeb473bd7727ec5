import { memo, useState } from "react";
import { CATALOGUE, PIECE_NAMES, type PieceName } from "../../model/room/catalogue";
import { Choices } from "./Choices";
import { piecePicture } from "./drawing/sprites";
import { labelOf } from "./editing/wording";
import { rove } from "./roving";
import { Thumb } from "./Thumb";

const SHELVES = { furniture: "floor", "small things": "small", "on the wall": "wall", rugs: "rug" };
type ShelfName = keyof typeof SHELVES;

interface CatalogueProps {
  onAdd(name: PieceName): void;
}

function Shelf({ shelf, onAdd }: CatalogueProps & { shelf: ShelfName }) {
  const names = PIECE_NAMES.filter((name) => CATALOGUE[name].place === SHELVES[shelf]);
  const [current, setCurrent] = useState(names[0]);
  // Furniture is all at one scale, so that its sizes can be compared.
  const isFurniture = shelf === "furniture";
  return (
    <div
      className={isFurniture ? "tiles" : "tiles wide"}
      role="toolbar"
      aria-label={labelOf(shelf)}
      onKeyDown={rove}
    >
      {names.map((name) => (
        <button
          key={name}
          type="button"
          className="tile"
          aria-label={`Add ${labelOf(name)}`}
          tabIndex={name === current ? 0 : -1}
          onFocus={() => setCurrent(name)}
          // Ignore the second click of a double-click, which would add a duplicate.
          onClick={({ detail }) => detail < 2 && onAdd(name)}
        >
          <Thumb
            name={name}
            draw={() => piecePicture(name)}
            box={isFurniture ? [74, 70] : [98, 74]}
            zoom={isFurniture ? 1 : 2}
          />
          <span className="caption">{labelOf(name)}</span>
        </button>
      ))}
    </div>
  );
}

export const Catalogue = memo(({ onAdd }: CatalogueProps) => {
  const [shelf, setShelf] = useState<ShelfName>("furniture");
  const shelves = Object.keys(SHELVES) as ShelfName[];
  return (
    <>
      <Choices<ShelfName>
        legend="Show"
        className="shelves"
        names={shelves}
        value={shelf}
        onChoose={setShelf}
      />
      <Shelf key={shelf} shelf={shelf} onAdd={onAdd} />
    </>
  );
});
