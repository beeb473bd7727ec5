// The order of an album's folder, which is that of the keys in its captions file.
import { pairsOf } from "../../syntax/tree";
import type { Form } from "./form";

/** A picture's file name, and the caption that the site shows for it now. */
export type Listed = [name: string, caption?: string];

function positionOf(form: Form, name: string): number {
  const [written] = form.at([name]).written;
  return pairsOf(form.at([]).tree).findIndex(({ key }) => key === written);
}

/** Those in the captions file come first, in its order. */
export function inCaptionsOrder<Picture extends { name: string }>(form: Form, pictures: Picture[]) {
  const ranks = new Map(pictures.map(({ name }) => [name, positionOf(form, name) >>> 0]));
  return pictures.toSorted((a, b) => (ranks.get(a.name) ?? 0) - (ranks.get(b.name) ?? 0));
}

/** Gives each a key. One that is listed loses the caption from its name, so that is written too. */
export function listPictures(form: Form, pictures: Listed[]): void {
  const missing = pictures.filter(([name]) => positionOf(form, name) < 0);
  const add = Object.fromEntries(missing.map(([name, caption = ""]) => [name, caption]));
  if (missing[0]) form.apply(form.source.file, { add });
}

export function movePicture(form: Form, pictures: Listed[], from: number, to: number): void {
  listPictures(form, pictures.slice(0, Math.max(from, to) + 1));
  const [start = 0, end = 0] = [from, to].map((at) => positionOf(form, pictures[at]?.[0] ?? ""));
  form.apply(form.source.file, { move: [], from: start, to: end });
}
