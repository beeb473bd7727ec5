import { PAINTS } from "../../art/room/pieces/painter";
import { COLORS } from "../../model/room/catalogue";
import { colorOf } from "../../model/room/decor";
import { Choices } from "./Choices";
import { STEPS, type Step } from "./editing/arrange";
import { type Change, draftOf, type Editor, selectedOf } from "./editing/editor";
import { paint, removePiece, select, step, turn } from "./editing/pieceChanges";
import { faultText, labelOf, placeText } from "./editing/wording";
import arrow from "./icons/arrow.svg";
import cross from "./icons/cross.svg";
import turning from "./icons/turn.svg";
import { ToolButton } from "./Tool";

/** Controls for the selected piece, as an alternative to dragging and keyboard shortcuts. */
export function PieceBar({ editor, apply }: { editor: Editor; apply(change: Change): void }) {
  const { pieces } = draftOf(editor);
  const piece = selectedOf(editor);
  const color = piece && colorOf(piece);
  const tool = (change: Change) => ({ isDisabled: !piece, onPress: () => apply(change) });
  return (
    <div className="pieceBar">
      <select
        aria-label="Chosen piece"
        value={piece?.id ?? ""}
        onChange={({ target }) => apply(select(target.value ? Number(target.value) : undefined))}
      >
        <option value="">Choose a piece…</option>
        {pieces.map((one) => (
          <option key={one.id} value={one.id}>
            {labelOf(one.piece)} {faultText(one, pieces) ?? placeText(one, pieces)}
          </option>
        ))}
      </select>
      {(Object.keys(STEPS) as Step[]).map((way) => (
        <ToolButton
          key={way}
          label={`Move ${way}`}
          icon={arrow}
          className={`step ${way}`}
          {...tool(step(way))}
        />
      ))}
      <ToolButton label="Turn" icon={turning} {...tool(turn)} />
      <ToolButton label="Remove" icon={cross} {...tool(removePiece)} />
      {color ? (
        <Choices
          legend="Colour"
          className="paints"
          names={COLORS}
          value={color}
          onChoose={(name) => apply(paint(name))}
          pictureOf={(name) => (
            <span className="paint" style={{ backgroundColor: PAINTS[name][0] }} />
          )}
        />
      ) : (
        <p className="paints">
          {piece
            ? "This piece has colours of its own."
            : "Choose a piece to move, turn or paint it."}
        </p>
      )}
    </div>
  );
}
