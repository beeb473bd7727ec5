import { useRef, useState } from "react";
import { langIn } from "../../../../model/i18n/languages";
import type { Point } from "../../../../model/room/grid";
import type { RoomView } from "../../../../model/room/view";
import { useWords } from "../../runtime/context";
import type { Said } from "./Speech";

/** What is in the bubble. It needs none of the code that moves, so it answers at once. */
export function useSpeech({ speech, speechLangs, spots }: RoomView) {
  const words = useWords("room");
  const hasCat = spots.some(({ role }) => role === "stretch");
  const lines =
    Array.isArray(speech) && speech.length > 0
      ? speech
      : [
          typeof speech === "string" ? speech : words.roomSpeech,
          words.roomWalkTip,
          ...(hasCat ? [words.roomCatTip] : []),
          words.roomThanks,
        ];
  const [said, setSaid] = useState<Said>({ text: lines[0] ?? "" });
  const owner = useRef<{ line: number; cell?: Point }>({ line: 0 });
  const say = (text = "", isOver = false) => setSaid({ text, cell: owner.current.cell, isOver });

  return {
    said: said.guest ? said : { ...said, lang: langIn(speechLangs, said.text) },
    /** A second touch ends it. */
    quote: (next: Said) =>
      said.guest === next.guest
        ? say(lines[owner.current.line % lines.length], true)
        : setSaid(next),
    say,
    sayNextLine: () => say(lines[++owner.current.line % lines.length]),
    /** The owner has stepped to this cell. */
    follow(cell: Point): void {
      owner.current.cell = cell;
      say(lines[owner.current.line % lines.length], true);
    },
  };
}
