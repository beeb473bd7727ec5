import type { Site } from "../../model/site/site";
import { desktopStyles } from "../desktop/desktopAssets";
import { addHangulFont, KOREAN_TIME } from "../fonts/hangulFont";
import { addPixelFonts } from "../fonts/pixelFonts";
import type { PixelText } from "../fonts/pixelText";
import type { PreparedEdition } from "../languages/edition";
import type { PackageAssets } from "../packageAssets";
import type { Tools } from "../tools";
import { photoStyles, siteStyles } from "./styles";

interface ShownText {
  /** What each rendered page sets in the pixel faces. */
  rendered: PixelText[];
  /** What only the browser may come to set in them. */
  laterText: string;
  /** Every letter of the data files. */
  letters: string;
}

/** The rules that a page has besides those of its chunks. */
export interface SiteCss {
  head: string;
  /**
   * On a site with several languages, all that differs between them. A switch replaces it, and the
   * other rules have one hash in all of their policies.
   */
  edition?: string;
  fontsFor(text: PixelText | undefined): string;
}

export const timeTextOf = ({ language }: Site) => (/^ko\b/.test(language) ? KOREAN_TIME : "");

/** Adds the edition's cuts of the fonts to its files. */
export async function addSiteCss(
  { site, files }: PreparedEdition,
  { rendered, laterText, letters }: ShownText,
  assets: PackageAssets,
  tools: Tools,
): Promise<SiteCss> {
  const { base } = site;
  const { readFont, typefaces } = assets;
  const pixel = await addPixelFonts({ base, rendered, laterText, files, readFont, tools });
  const text = letters + laterText + timeTextOf(site);
  const hangul = await addHangulFont(text, typefaces.regular.bytes, base, files, tools);
  const own = photoStyles(site) + hangul + (await desktopStyles(site, files, assets, tools));
  const shared = await siteStyles(site);
  return site.languages
    ? { head: shared, edition: own + pixel.cuts, fontsFor: pixel.latinFor }
    : { head: shared + own, fontsFor: (text) => pixel.latinFor(text) + pixel.cuts };
}
