import { PAINTS } from "../../../art/room/pieces/painter";
import { COLORS } from "../../../model/room/catalogue";
import { colorOf } from "../../../model/room/decor";
import { Choices } from "../form/Choices";
import { ToolButton } from "../form/Tool";
import arrow from "../icons/arrow.svg";
import cross from "../icons/cross.svg";
import turning from "../icons/turn.svg";
import { choiceLabel } from "../words/choices";
import { t } from "../words/words";
import { STEPS, type Step } from "./editing/arrange";
import { type Change, type Editor, selectedOf } from "./editing/editor";
import { paint, removePiece, select, step, turn } from "./editing/pieceChanges";
import { faultText, placeText } from "./editing/wording";

/** Controls for the selected piece, as an alternative to dragging and keyboard shortcuts. */
export function PieceBar({ editor, apply }: { editor: Editor; apply(change: Change): void }) {
  const { pieces } = editor.draft;
  const piece = selectedOf(editor);
  const color = piece && colorOf(piece);
  const tool = (change: Change) => ({ isDisabled: !piece, onPress: () => apply(change) });
  return (
    <div className="pieceBar">
      <select
        aria-label={t("chosenPiece")}
        value={piece?.id ?? ""}
        onChange={({ target }) => apply(select(target.value ? Number(target.value) : undefined))}
      >
        <option value="">{t("choosePiece")}</option>
        {pieces.map((one) => (
          <option key={one.id} value={one.id}>
            {choiceLabel(one.piece)}: {faultText(one, pieces) ?? placeText(one, pieces)}
          </option>
        ))}
      </select>
      {(Object.keys(STEPS) as Step[]).map((way) => (
        <ToolButton
          key={way}
          label={t(`${way}Step`)}
          icon={arrow}
          className={`bare ${way}`}
          {...tool(step(way))}
        />
      ))}
      <ToolButton label={t("turn")} icon={turning} {...tool(turn)} />
      <ToolButton label={t("remove")} icon={cross} {...tool(removePiece)} />
      {color ? (
        <Choices
          legend={t("color")}
          className="paints unlabelled"
          names={COLORS}
          value={color}
          onChoose={(name) => apply(paint(name))}
          pictureOf={(name) => (
            <span className="paint" style={{ backgroundColor: PAINTS[name][0] }} />
          )}
        />
      ) : (
        <p className="paints">{t(piece ? "ownColors" : "chooseToEdit")}</p>
      )}
    </div>
  );
}
