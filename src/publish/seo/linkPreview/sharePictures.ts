import sharp from "sharp";
import type { Page } from "../../../model/pages/page";
import { tabsAmong } from "../../../model/pages/pages";
import type { Site } from "../../../model/site/site";
import { ART } from "../../../web/site/render";
import type { Typeface } from "../../fonts/typeface";
import { tileOf } from "../../images/tile";
import { addHashed, bytesAt, type FileMap } from "../../output/mediaFiles";
import type { PackageAssets } from "../../packageAssets";
import { stored, type Tools } from "../../tools";
import { bylineOf } from "../metadata";
import { previewCard } from "./card";
import { pictureCard } from "./pictureCard";

export interface SharePictures {
  card?: string;
  /** Maps a page's path to the URL of its card, for pages that do not use the site's. */
  pageCards: Map<string, string>;
  /** For home screens, and for browsers that do not support SVG favicons. */
  touchIcon: string;
}

async function addPageCards(
  site: Site,
  pages: Page[],
  files: FileMap,
  font: Typeface,
  tools: Tools,
) {
  const byline = bylineOf(site);
  const cards = new Map<string, string>();
  const covered = pages.flatMap((page) => {
    const project = page.kind === "writeUp" ? page.content.project : undefined;
    const { src = "" } = (page.kind === "post" ? page.content.cover : project?.cover) ?? {};
    // A build does not fetch remote covers, so such a project's card shows a tile.
    const cover = bytesAt(files, src) ?? (project && tileOf(project, font));
    return cover ? [{ page, src, cover }] : [];
  });
  for (const { page, src, cover } of covered) {
    const { path, subject = "" } = page;
    const make = () => pictureCard(cover, subject, byline, font);
    cards.set(
      path,
      addHashed(files, "card", "jpg", await stored(tools, [src, subject, byline], make)),
    );
    tools.onProgress("Link previews", cards.size, covered.length);
  }
  return cards;
}

/** Generates the link preview cards and the touch icon, and adds them to `files`. */
export async function addSharePictures(
  site: Site,
  pages: Page[],
  files: FileMap,
  assets: PackageAssets,
  tools: Tools,
): Promise<SharePictures> {
  const tabs = tabsAmong(pages).map(({ tabLabel }) => tabLabel);
  const builtIn = (url: string) => assets.file(url.slice(1));
  // A remote image is not in `files`, and a build fetches nothing, so the default is used.
  const photo = bytesAt(files, site.owner.photo);
  const logo = builtIn(ART.favicon);
  const touchIcon = tools.cached("touch icon", () =>
    sharp(logo)
      .resize(140)
      .extend({ top: 20, right: 20, bottom: 20, left: 20, background: "#2b71e0" })
      .flatten({ background: "#2b71e0" })
      .png({ palette: true, effort: 1 })
      .toBuffer(),
  );
  const addTouchIcon = async () => addHashed(files, "touch-icon", "png", await touchIcon);
  // No service can fetch a preview's cards, and a new job title would redraw them all.
  if (tools.isQuick) return { pageCards: new Map(), touchIcon: await addTouchIcon() };
  const font = assets.typefaces.bold;
  const card = await previewCard(site, {
    wallpaper: bytesAt(files, site.wallpaper) ?? assets.cardBackdrop,
    photo: photo ?? builtIn(ART.avatar),
    isPixelArt: photo === undefined,
    logo,
    font,
    tabs,
  });
  return {
    card: addHashed(files, "card", "jpg", card),
    pageCards: await addPageCards(site, pages, files, font, tools),
    touchIcon: await addTouchIcon(),
  };
}
