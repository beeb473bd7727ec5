import {
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  type RefObject,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import { CANVAS } from "../../../model/room/grid";
import { hasCommand, keyOf } from "../shell/shortcuts";
import { t } from "../words/words";
import { toCanvas } from "./drawing/toCanvas";
import { type Change, type Editor, say } from "./editing/editor";
import { moveTo, select } from "./editing/pieceChanges";
import { KeyHints } from "./KeyHints";
import { ROOM_KEYS } from "./keys";
import { pointOf, useDrag } from "./useDrag";
import { usePixelScale } from "./usePixelScale";
import { useRoomView } from "./useRoomView";

/** The width that must fit. The rest of the room image is sky, and may be cropped. */
const ROOM_WIDTH = 292;

interface StageProps {
  ref: RefObject<HTMLDivElement | null>;
  editor: Editor;
  apply(change: Change): void;
  onFigure(): void;
  children: ReactNode;
}

export function RoomStage({ ref, editor, apply, onFigure, children }: StageProps) {
  const { pieces } = editor.draft;
  const canvas = useRef<HTMLCanvasElement>(null);
  const scale = usePixelScale(ref, ROOM_WIDTH, CANVAS.height);
  const [pointed, setPointed] = useState<number | "figure">();
  const drag = useDrag(pieces, (spot) => apply(moveTo(spot)));
  const view = useRoomView(editor, drag.grip?.spot, pointed === "figure" ? undefined : pointed);
  useLayoutEffect(() => {
    if (canvas.current) toCanvas(canvas.current, view.picture);
  });

  function thingAt(event: PointerEvent<HTMLCanvasElement>) {
    const point = pointOf(event);
    const [x, y, { figure }] = [Math.floor(point.x), Math.floor(point.y), view];
    return figure.picture[y - figure.y]?.[x - figure.x] ? "figure" : view.pieceMap[y]?.[x];
  }

  function press(event: PointerEvent<HTMLCanvasElement>) {
    if (event.button !== 0 || !event.isPrimary) return;
    const thing = thingAt(event);
    const piece = pieces.find(({ id }) => id === thing);
    apply(select(piece?.id));
    if (piece) drag.start(event, piece);
    if (thing === "figure") onFigure();
  }

  function onKeyDown(event: KeyboardEvent) {
    const key = keyOf(event);
    const change = hasCommand(event) || event.altKey ? undefined : ROOM_KEYS[key];
    const endsDrag = drag.grip && key === "escape";
    if (!change) return;
    event.preventDefault();
    event.stopPropagation();
    drag.cancel();
    apply(endsDrag ? say(t("putBack")) : change);
  }

  return (
    <div
      ref={ref}
      className="stage"
      role="application"
      aria-label={t("room")}
      aria-describedby="keys"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: role="application" handles its own keys.
      tabIndex={0}
      style={{ backgroundSize: `${CANVAS.width * scale}px, auto` }}
      onKeyDown={onKeyDown}
    >
      <canvas
        ref={canvas}
        style={{ width: CANVAS.width * scale, height: CANVAS.height * scale }}
        data-over={pointed === "figure" ? pointed : pointed === undefined ? undefined : "piece"}
        data-fits={view.fits}
        onPointerDown={press}
        onPointerMove={(event) => (drag.grip ? drag.follow(event) : setPointed(thingAt(event)))}
        onPointerUp={drag.drop}
        onPointerCancel={drag.cancel}
        onPointerLeave={() => setPointed(undefined)}
      />
      {children}
      <KeyHints id="keys" />
    </div>
  );
}
