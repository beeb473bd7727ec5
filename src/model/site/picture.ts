/** A picture of a project, a post or the album. */
export interface Picture {
  /** Its largest copy, or a web address. Empty until it is published, and if that fails. */
  src: string;
  alt: string;
  lang?: string;
  /** Unknown for a web address. */
  width?: number;
  height?: number;
  /** The widths of its smaller copies. Each one's address ends in its width, as `src` does. */
  smaller?: number[];
}
