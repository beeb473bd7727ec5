import { useState } from "react";
import { useWords } from "../../../runtime/context";
import { Link } from "../../../runtime/navigation/Link";
import { AppIcon } from "../../../ui/appKit/AppIcon";
import { Glyph } from "../../../ui/Glyph";
import { LEFT } from "../../../ui/glyphs";
import { iconOf, useTitleOf } from "../state/windowNames";
import { fileAt, kindAt } from "../state/windowUrls";
import { AppContent } from "./AppContent";
import styles from "./Frame.module.css";
import { FrameChrome, type FrameChromeProps } from "./FrameChrome";
import { PortfolioContent } from "./PortfolioContent";
import { type FrameProps, frameAttributes, useFrame } from "./useFrame";

/** Replaces the title bar on a phone. */
function PhoneBar({ desk, window, title }: FrameChromeProps) {
  const words = useWords("appNames", "labels");
  const url = desk.backUrl(window);
  const kind = kindAt(url, desk.runtime.shell) ?? "portfolio";
  return (
    <div className={styles.phoneBar}>
      <Link href={url}>
        <Glyph shape={LEFT} />
        {kind === "portfolio" ? words.portfolio : words[`${kind}App`]}
      </Link>
      <bdi>{title}</bdi>
      <AppIcon {...iconOf(window)} size={24} />
    </div>
  );
}

export function Frame(props: FrameProps & { isVisible: boolean }) {
  const { desk, window, isVisible } = props;
  const { id, kind, url } = window;
  const [frame, setFrame] = useState<HTMLElement | null>(null);
  const title = useTitleOf()(window);
  useFrame(frame, props);
  return (
    <div ref={setFrame} className={styles.frame} tabIndex={-1} {...frameAttributes(props, title)}>
      <FrameChrome desk={desk} window={window} title={title} />
      {kind !== "portfolio" && <PhoneBar desk={desk} window={window} title={title} />}
      <div className={styles.content} tabIndex={-1} data-content data-focus-fallback>
        {kind === "portfolio" || kind === "media" ? (
          <PortfolioContent desk={desk} />
        ) : (
          <AppContent desk={desk} id={id} program={kind} file={fileAt(url)} isVisible={isVisible} />
        )}
      </div>
    </div>
  );
}
