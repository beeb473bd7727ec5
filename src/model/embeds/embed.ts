// What a page plays, draws or runs in place. Each kind is a chunk, loaded only where it is used.
import type { Picture } from "../site/picture";
import type { ScreenLine } from "./screen";

interface Base {
  /** May be empty. */
  title: string;
  lang?: string;
  /** A path or a remote URL. Empty before publishing, or if that fails. */
  src: string;
}

export interface Video extends Base {
  kind: "video";
  /** Unknown for a remote video. */
  width?: number;
  height?: number;
  poster?: Picture;
  /** For YouTube and Vimeo, where `src` is the video's page. */
  provider?: { name: string; frameUrl: string };
}

/** A terminal recording. `src` is its `ScreenFrames`. */
export interface Recording extends Base {
  kind: "recording";
  columns?: number;
  seconds?: number;
  lastScreen?: ScreenLine[];
}

/** A Mermaid diagram. `src` is its SVG. */
export interface Diagram extends Base {
  kind: "diagram";
  source: string;
  width?: number;
  height?: number;
}

/** A project's `app`. The code says "demo", since an app is one of the desktop's own programs. */
export interface Demo extends Base {
  kind: "demo";
  /** The project's slug. */
  id: string;
  /** The URL of its icon on the windowed desktop. */
  icon?: string;
}

/** A demo's folder is published under this path, by its project's slug. */
export const DEMOS_PATH = "/apps";

export type Embed = Video | Recording | Diagram | Demo;
export type EmbedKind = Embed["kind"];

/** No file that the editor takes is larger. */
export const MAX_VIDEO_MEGABYTES = 100;
