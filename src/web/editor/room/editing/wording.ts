import { CATALOGUE } from "../../../../model/room/catalogue";
import { faultOf, supportOf } from "../../../../model/room/layout";
import type { Piece } from "../../../../model/room/plan";
import { choiceLabel } from "../../words/choices";
import { t } from "../../words/words";
import { isHung } from "./arrange";

export type Verb = "Chosen" | "Stays" | "Moved" | "Turned" | "Added";

export const inSentence = (name: string) =>
  choiceLabel(name).replace(/^./, (first) => first.toLowerCase());

export function placeText(piece: Piece, pieces: Piece[]): string {
  const { x, y, wall } = piece;
  if (isHung(piece)) return t(`${wall}Wall`, { n: x + y });
  const support = supportOf(piece, pieces);
  return support
    ? t("onPiece", { other: inSentence(support.piece), x, y })
    : t("onFloor", { x, y });
}

export function faultText(piece: Piece, pieces: Piece[]): string | undefined {
  const fault = faultOf(piece, pieces);
  return (
    fault && t(fault.kind, fault.kind === "overlap" ? { other: inSentence(fault.other.piece) } : {})
  );
}

/** Such as "Mug added on the desk at 6, 1." */
export function statusText(piece: Piece, pieces: Piece[], verb: Verb): string {
  const sentence = t(`piece${verb}`, {
    name: choiceLabel(piece.piece),
    place: placeText(piece, pieces),
  });
  return `${sentence} ${faultText(piece, pieces) ?? ""}`.trim();
}

/** What a piece does for visitors, which an owner should know before removing it. */
export function purposeOf({ piece }: Piece): string | undefined {
  const use = CATALOGUE[piece].opens ?? CATALOGUE[piece].does;
  return use && t(`${use}Use`);
}
