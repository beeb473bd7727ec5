import { extensionOf, type OwnCss } from "../../model/build/files";
import type { Site } from "../../model/site/site";
import { addHashed, type FileMap } from "../output/mediaFiles";

/**
 * Puts Hompy's CSS in a cascade layer, so that the owner's rules win whatever their specificity.
 * Otherwise a chunk's CSS would win or lose by whether it came with the page or after it.
 */
export const belowOwnCss = (site: Site, css: string) => (site.css ? `@layer hompy{${css}}` : css);

/** Adds the style sheet and its fonts to `files`, once its pictures are there. Returns its path. */
export function addOwnCss(parts: OwnCss, base: string, files: FileMap): string {
  const texts = parts.map((part) => {
    if (typeof part === "string") return part;
    const path =
      "src" in part ? part.src : addHashed(files, "own", extensionOf(part.name), part.read());
    return `url("${path && base + path}")`;
  });
  return addHashed(files, "own", "css", Buffer.from(texts.join("")));
}
