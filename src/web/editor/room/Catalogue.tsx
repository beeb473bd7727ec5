import { useState } from "react";
import { CATALOGUE, PIECE_NAMES, type PieceName } from "../../../model/room/catalogue";
import { Choices } from "../form/Choices";
import { choiceLabel } from "../words/choices";
import { t } from "../words/words";
import { piecePicture } from "./drawing/sprites";
import { rove } from "./roving";
import { Thumb } from "./Thumb";

const SHELVES = ["floor", "small", "wall", "rug"] as const;
type ShelfName = (typeof SHELVES)[number];

const shelfLabel = (shelf: ShelfName) => t(`${shelf}Pieces`);

interface CatalogueProps {
  onAdd(name: PieceName): void;
}

function Shelf({ shelf, onAdd }: CatalogueProps & { shelf: ShelfName }) {
  const names = PIECE_NAMES.filter((name) => CATALOGUE[name].place === shelf);
  const [current, setCurrent] = useState(names[0]);
  // Furniture is all at one scale, so that its sizes can be compared.
  const isFurniture = shelf === "floor";
  return (
    <div
      className={isFurniture ? "tiles" : "tiles wide"}
      role="toolbar"
      aria-label={shelfLabel(shelf)}
      onKeyDown={rove}
    >
      {names.map((name) => (
        <button
          key={name}
          type="button"
          className="tile"
          aria-label={t("addPiece", { name: choiceLabel(name) })}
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
          <span className="caption">{choiceLabel(name)}</span>
        </button>
      ))}
    </div>
  );
}

export function Catalogue({ onAdd }: CatalogueProps) {
  const [shelf, setShelf] = useState<ShelfName>("floor");
  return (
    <>
      <Choices<ShelfName>
        legend={t("show")}
        className="shelves unlabelled"
        names={SHELVES}
        labelOf={shelfLabel}
        value={shelf}
        onChoose={setShelf}
      />
      <Shelf key={shelf} shelf={shelf} onAdd={onAdd} />
    </>
  );
}
