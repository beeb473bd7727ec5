import type { BuildCache } from "../../model/build/buildCache";
import type { SiteContent } from "../../model/build/files";
import type { Report } from "../../model/build/problems";
import type { Page } from "../../model/pages/page";
import { pagesOf } from "../../model/pages/pages";
import { PATHS } from "../../model/pages/routes";
import type { Site } from "../../model/site/site";
import { addBootFonts, addDesktopFiles } from "../desktop/desktopAssets";
import { addEmbeds } from "../embeds/addEmbeds";
import { addPictures } from "../images/addPictures";
import { addOwnerMedia } from "../images/ownerMedia";
import { withPublishedPictures } from "../images/pictured";
import { type FileMap, shortHash } from "../output/mediaFiles";
import type { PackageAssets } from "../packageAssets";
import { addOwnCss } from "../pages/ownCss";
import { feedOf } from "../seo/feed";
import { addSharePictures, type SharePictures } from "../seo/linkPreview/sharePictures";
import { cachedWithDiagnostics, type Tools } from "../tools";

/** The site in one language, with every file that its pages refer to. */
export interface PreparedEdition {
  site: Site;
  pages: Page[];
  pictures: SharePictures;
  /** Keyed by path, without the language's URL prefix. */
  files: FileMap;
  /** CSS that positions the room's links. It is served with the room's chunk. */
  roomCss?: string;
  /** The `@font-face` rules of the boot screen. */
  bootFonts: string;
  /** In a preview the PDF is empty in `files`, and is drawn only when it is asked for. */
  drawPdf?(): Promise<Uint8Array>;
}

async function pdfOf(
  content: SiteContent,
  assets: PackageAssets,
  cached: BuildCache,
  report: Report,
) {
  const { pdf, files } = content;
  const own = files.resumePdf;
  if (own) return { draw: async () => own.bytes, isFlawed: false };
  const fonts = Object.values(pdf.fonts).map(
    (font) => font && [font.namedAt, shortHash(font.bytes)],
  );
  // Imported lazily, so that it loads while other threads encode the images.
  const make = async (report: Report) =>
    (await import("../pdf/resumePdf")).resumePdf(pdf, assets, report);
  return cachedWithDiagnostics(cached, JSON.stringify({ ...pdf, fonts }), make, report);
}

export async function prepareEdition(
  content: SiteContent,
  assets: PackageAssets,
  tools: Tools,
  report: Report,
): Promise<PreparedEdition> {
  const files: FileMap = new Map();
  const withMedia = await addOwnerMedia(content, files, tools, report);
  await Promise.all([
    addPictures(content.files.pictures, files, tools, report, content.site.album),
    addEmbeds(content, files, assets, tools, report),
  ]);
  const css = content.files.css && addOwnCss(content.files.css, withMedia.base, files);
  const pictured = withPublishedPictures({ ...withMedia, css }, files, assets.typefaces.bold);
  async function withRoomAndCards() {
    const { room } = content;
    // Imported lazily, so that a site without a room does not load the figure's art.
    const withRoom =
      room &&
      (await (
        await import("../room/addRoom")
      ).addRoom(pictured, room, content.files, files, tools, report));
    const site = await addDesktopFiles(withRoom?.site ?? pictured, files, tools);
    const pages = pagesOf(site);
    const pictures = await addSharePictures(site, pages, files, assets, tools);
    return { site, pages, pictures, roomCss: withRoom?.css };
  }
  // Other threads draw the room and the cards while this one sets the PDF.
  const [{ site, ...prepared }, bootFonts, pdf] = await Promise.all([
    withRoomAndCards(),
    addBootFonts(pictured, files, assets, tools),
    pdfOf(content, assets, tools.cached, report).then(async (one) => {
      files.set(PATHS.resumePdf.slice(1), tools.isQuick ? new Uint8Array() : await one.draw());
      return one;
    }),
  ]);
  const feed = feedOf(site);
  if (feed) files.set(PATHS.feed.slice(1), Buffer.from(feed));

  const words = { ...site.words, resumePdf: site.words.resume };
  const linked = pdf.isFlawed ? { ...site, hasFlawedPdf: true, words } : site;
  return {
    ...prepared,
    site: linked,
    files,
    bootFonts,
    drawPdf: tools.isQuick ? pdf.draw : undefined,
  };
}
