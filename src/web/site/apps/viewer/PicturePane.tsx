import { type KeyboardEvent, type ReactNode, useState } from "react";
import {
  childrenOf,
  type FileNode,
  type LocatedNode,
  nodeAt,
  parentOf,
} from "../../../../model/desktop/fileTree";
import { fill } from "../../../../model/i18n/fill";
import { useWords } from "../../runtime/context";
import { isModified } from "../../runtime/modifierKeys";
import { AppBody } from "../../ui/appKit/AppBody";
import chrome from "../../ui/appKit/chrome.module.css";
import { ToolbarButton } from "../../ui/appKit/ToolbarButton";
import { SizedPicture } from "../../ui/pictures/SizedPicture";
import styles from "./FileViewer.module.css";

interface PicturePaneProps extends LocatedNode {
  root: FileNode;
  onStep(path: string): void;
  link: ReactNode;
}

export function PicturePane({ root, path, node, onStep, link }: PicturePaneProps) {
  const words = useWords("lists");
  const [zoomed, setZoomed] = useState<string>();
  const isZoomed = zoomed === path;
  const folder = parentOf(path);
  const siblings = childrenOf({ path: folder, node: nodeAt(root, folder) ?? root }).filter(
    (one) => one.node.kind === "picture",
  );
  const at = siblings.findIndex((one) => one.path === path);
  const [previous, next] = [siblings[at - 1], siblings[at + 1]];
  const step = (to: LocatedNode | undefined) => to && onStep(to.path);

  function onKey(event: KeyboardEvent): void {
    // While zoomed, the arrow keys pan the image.
    if (isZoomed || isModified(event)) return;
    if (event.key === "ArrowLeft") step(previous);
    if (event.key === "ArrowRight") step(next);
  }

  return (
    <AppBody onKeyDown={onKey}>
      <div className={chrome.bar}>
        <ToolbarButton
          icon="back"
          label={words.previousPicture}
          isDisabled={!previous}
          onClick={() => step(previous)}
        />
        <ToolbarButton
          icon="forward"
          label={words.nextPicture}
          isDisabled={!next}
          onClick={() => step(next)}
        />
        <ToolbarButton
          icon="zoom"
          label={words.zoomPicture}
          aria-pressed={isZoomed}
          onClick={() => setZoomed(isZoomed ? undefined : path)}
        />
        {link}
      </div>
      <div
        className={styles.stage}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: lets keyboard users pan when zoomed.
        tabIndex={0}
        data-zoomed={isZoomed || undefined}
        data-focus-fallback
      >
        {node.picture && (
          <SizedPicture
            key={path}
            picture={node.picture}
            className={styles.picture}
            displayWidth={isZoomed ? [1600, 200] : [800, 100]}
          />
        )}
      </div>
      <div className={chrome.status} role="status">
        <bdi lang={node.lang}>{node.title}</bdi>
        <span className={styles.count}>
          {fill(words.pageNumber, { page: at + 1, pages: siblings.length })}
        </span>
      </div>
    </AppBody>
  );
}
