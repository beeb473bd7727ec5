import type { Site } from "../../model/site/site";
import { windowStyles } from "../desktop/desktopAssets";
import { addHangulFont, KOREAN_TIME } from "../fonts/hangulFont";
import { addPixelFonts } from "../fonts/pixelFonts";
import type { PixelText } from "../fonts/pixelText";
import type { PreparedEdition } from "../languages/edition";
import type { PackageAssets } from "../packageAssets";
import type { Tools } from "../tools";
import { photoStyles, siteStyles } from "./styles";

interface ShownText {
  /** Each rendered page's text in the pixel fonts. */
  rendered: PixelText[];
  /** Text that may appear in the pixel fonts only after hydration. */
  laterText: string;
  /** The markup and UI strings of the page that a phone opens first. */
  firstPage: string;
  /** Every character in the data files. */
  letters: string;
}

/** A page's CSS, apart from that of its chunks. */
export interface SiteCss {
  head: string;
  /**
   * On a site with several languages, the CSS that differs between them. Switching language
   * replaces it. The other CSS is identical, so it has the same hash in every edition's CSP.
   */
  edition?: string;
  fontsFor(text: PixelText | undefined): string;
}

export const timeTextOf = ({ language }: Site) => (/^ko\b/.test(language) ? KOREAN_TIME : "");

/** Builds the edition's CSS, and adds its font subsets to `files`. */
export async function addSiteCss(
  { site, files, bootFonts }: PreparedEdition,
  { rendered, laterText, firstPage, letters }: ShownText,
  assets: PackageAssets,
  tools: Tools,
): Promise<SiteCss> {
  const { base } = site;
  const { readFont, typefaces } = assets;
  const pixel = await addPixelFonts({ base, rendered, laterText, files, readFont, tools });
  const hangul = await addHangulFont(
    [firstPage + timeTextOf(site), letters + laterText],
    typefaces.regular.bytes,
    base,
    files,
    tools,
  );
  const own = photoStyles(site) + hangul + bootFonts + windowStyles(site);
  const shared = await siteStyles(site);
  return site.languages
    ? { head: shared, edition: own + pixel.subsets, fontsFor: pixel.latinFor }
    : { head: shared + own, fontsFor: (text) => pixel.latinFor(text) + pixel.subsets };
}
