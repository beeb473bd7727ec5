/** An image of a project, a post or the album. */
export interface Picture {
  /** The largest copy's path, or a remote URL. Empty before publishing, or if encoding fails. */
  src: string;
  alt: string;
  lang?: string;
  /** Unknown for a remote image. */
  width?: number;
  height?: number;
  /** The widths of the smaller copies. Each URL is `src` with its width suffix replaced. */
  smaller?: number[];
}
