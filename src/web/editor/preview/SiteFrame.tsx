import { useEffect, useEffectEvent, useRef, useState } from "react";
import type { PreviewClick, PreviewMessage, ShowMessage } from "../../../model/editor/protocol";
import { useStore } from "../../site/runtime/store";
import { files } from "../state/files";
import { useSite } from "../state/site";
import { t } from "../words/words";

const REPEAT_MS = 2500;

interface SiteFrameProps {
  shown: ShowMessage;
  /** The frame's own size, and how much it is shrunk to fit. */
  size: { width: number; height: number; scale: number };
  onClick(click: PreviewClick): void;
}

/** A dialog that opens in the frame takes focus. Only a pointer or the Tab key may move it there. */
function useFocusGuard(frame: HTMLIFrameElement | null): void {
  useEffect(() => {
    let field: EventTarget | null = null;
    let isTabbing = false;
    const controller = new AbortController();
    const options = { signal: controller.signal, capture: true };
    addEventListener("focusin", ({ target }) => (field = target), options);
    addEventListener("keydown", ({ key }) => (isTabbing = key === "Tab"), options);
    const giveBack = () => {
      const isStolen =
        document.activeElement === frame && !isTabbing && !frame?.parentElement?.matches(":hover");
      if (isStolen && field instanceof HTMLElement) field.focus({ preventScroll: true });
    };
    addEventListener("blur", () => setTimeout(giveBack), { signal: controller.signal });
    return () => controller.abort();
  }, [frame]);
}

export function SiteFrame({ shown, size: { scale, ...size }, onClick }: SiteFrameProps) {
  const { preview, base } = useSite();
  const [frame, setFrame] = useState<HTMLIFrameElement | null>(null);
  const urlOf = ({ path = "/portfolio" }: ShowMessage) => preview + base + path;
  const [src] = useState(urlOf(shown));
  /** "none" on a page without the preview's script, such as a demo. */
  const bridge = useRef<"loading" | "ready" | "none">("loading");
  const asked = useRef({ shown, at: performance.now() });
  /** When the last page went away. The time that the next takes to load ages no request. */
  const goneAt = useRef(0);
  const post = (message: ShowMessage) => frame?.contentWindow?.postMessage(message, preview);
  useFocusGuard(frame);

  useEffect(() => {
    if (asked.current.shown === shown) return;
    asked.current = { shown, at: performance.now() };
    if (bridge.current === "ready") post(shown);
    // `replace`, so that Back goes through the editor's sections and not through these pages.
    if (bridge.current === "none") frame?.contentWindow?.location.replace(urlOf(shown));
  }, [shown]);

  // A page that was loading when the server stopped is the browser's error page now.
  const { isOffline } = useStore(files);
  const wasOffline = useRef(false);
  useEffect(() => {
    if (wasOffline.current && !isOffline && bridge.current !== "ready")
      frame?.contentWindow?.location.replace(urlOf(shown));
    wasOffline.current = isOffline;
  }, [isOffline]);

  const onMessage = useEffectEvent(({ source, origin, data }: MessageEvent<PreviewMessage>) => {
    // A page that is going away has no `source` by now.
    if (origin !== new URL(preview).origin || (source && source !== frame?.contentWindow)) return;
    if (data.type === "click") onClick(data);
    bridge.current = data.type === "gone" ? "none" : "ready";
    if (data.type === "gone") goneAt.current = performance.now();
    // A request is lost if the page was loading, or reloads for the same change.
    if (data.type === "ready" && goneAt.current - asked.current.at < REPEAT_MS) post(shown);
  });
  useEffect(() => {
    addEventListener("message", onMessage);
    return () => removeEventListener("message", onMessage);
  }, []);

  return (
    <div className="screen" style={{ width: size.width * scale, height: size.height * scale }}>
      <iframe
        ref={setFrame}
        title={t("preview")}
        src={src}
        allow="autoplay"
        onLoad={() => {
          if (bridge.current === "loading") bridge.current = "none";
        }}
        style={{ ...size, transform: `scale(${scale})` }}
      />
    </div>
  );
}
