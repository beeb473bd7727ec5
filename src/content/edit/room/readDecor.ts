import { type Diagnostic, PlainError, type Report } from "../../../model/build/problems";
import type { Decor } from "../../../model/room/decor";
import type { Edition } from "../../languages/edition";
import { readRoom } from "../../room/room";
import { readSettings } from "../../schema/readSettings";
import type { RoomSettings } from "../../schema/room";
import type { SourceFile } from "../../schema/source";
import type { Tree } from "../../syntax/tree";
import { dataFileOf } from "../text/dataFile";

export interface DecorState {
  /** With no room, what `room: true` would give. */
  decor: Decor;
  /** The `room` setting in the site's first language, which is the one that the editor shows. */
  written: RoomSettings | undefined;
  source: SourceFile;
}

function errorsOf<Result>(read: (report: Report) => Result): [Result, Diagnostic[]] {
  const errors: Diagnostic[] = [];
  return [read((one) => one.severity === "error" && errors.push(one)), errors];
}

/** Speech is no part of the decor, and a line may be too long while it is typed. */
function withoutSpeech(tree: Tree): Tree {
  if (typeof tree !== "object" || Array.isArray(tree)) return tree;
  const pairs = tree.pairs.map((pair) => ({
    ...pair,
    tree: /^speech$/i.test(pair.key) ? "…" : withoutSpeech(pair.tree),
  }));
  return { pairs };
}

const isAboutRoom = ({ message }: Diagnostic) => /^(mini[\s_-]*)?room[.:]/i.test(message);

/**
 * Parses as a build does. Throws if part of the room is invalid, since a change would lose it.
 * Pieces that overlap are read, so that they can be moved apart.
 */
export function readDecor(file: string, text: string, languages: Edition["languages"]): DecorState {
  const { tree, problem } = dataFileOf(file, text);
  if (problem) throw new PlainError(problem);
  const [{ settings, source }, errors] = errorsOf((report) =>
    readSettings(
      [{ file, tree: withoutSpeech(tree) }],
      { language: languages[0], languages },
      report,
    ),
  );
  const fault = errors.find(isAboutRoom);
  if (fault) throw new PlainError(fault.message);
  const written = settings.room;
  const [{ speech, ...decor }, [layoutError]] = errorsOf((report) =>
    readRoom(written ?? {}, source, report),
  );
  if (decor.pieces.length < (written?.pieces?.length ?? 0))
    throw new PlainError(layoutError?.message);
  return { decor, written, source };
}
