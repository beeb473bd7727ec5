import type { PublishedFile, SiteContent } from "../model/files";
import type { Memo } from "../model/memo";
import { pagesOf } from "../model/pages";
import type { Report } from "../model/problems";
import { PATHS } from "../model/routes";
import { addDesktopFiles } from "./desktop/desktopAssets";
import { feedOf } from "./feed";
import { headersFor } from "./headers";
import { addSharePictures } from "./linkPreview/sharePictures";
import { type FileMap, PICTURES_FOLDER, shortHash } from "./mediaFiles";
import { addOwnerMedia } from "./ownerMedia";
import type { PackageAssets } from "./packageAssets";
import { addPictures } from "./pictures/addPictures";
import { picturedSite } from "./pictures/pictured";
import { publishAsTheyAre } from "./publicFiles";
import { publishPages } from "./publishPages";
import { type PublishOptions, remembered, toolsOf } from "./tools";

async function pdfOf(content: SiteContent, assets: PackageAssets, memo: Memo, report: Report) {
  const { site, pdf, files, resumeName } = content;
  if (files.resumePdf) return { bytes: files.resumePdf.bytes, isFlawed: false };
  const fonts = [pdf.font, pdf.boldFont].map(
    (font) => font && [font.namedAt, shortHash(font.bytes)],
  );
  const inputs = [pdf.resume, site.words, site.language, fonts, pdf.paper, resumeName];
  // Loaded here, while the pictures are being made on other threads.
  const make = async (report: Report) =>
    (await import("./pdf/resumePdf")).resumePdf(content, assets.typefaces, report);
  return remembered(memo, JSON.stringify(inputs), make, report);
}

/** A site in, every file of it out. Nothing here uses the network, or writes but to the cache. */
export async function publishSite(
  content: SiteContent,
  assets: PackageAssets,
  report: Report,
  options: PublishOptions = {},
): Promise<PublishedFile[]> {
  const tools = toolsOf(options);
  const files: FileMap = new Map();
  const withMedia = await addOwnerMedia(content, files, tools.memo, report);
  await addPictures(content.files.pictures, files, tools, report);
  const pictured = picturedSite(withMedia, files, assets.typefaces.bold);
  const site = await addDesktopFiles(pictured, files, tools);
  const pages = pagesOf(site);
  const [pictures, pdf] = await Promise.all([
    addSharePictures(site, pages, files, assets, tools),
    pdfOf(content, assets, tools.memo, report),
  ]);
  await tools.cache.prune();
  files.set(PATHS.resumePdf.slice(1), pdf.bytes);
  const feed = feedOf(site);
  if (feed) files.set(PATHS.feed.slice(1), Buffer.from(feed));

  const words = { ...site.words, resumePdf: site.words.resume };
  const linked = pdf.isFlawed ? { ...site, hasFlawedPdf: true, words } : site;
  const published = await publishPages(linked, pages, pictures, files, assets, tools);
  const others = [...files].map(([path, bytes]) => ({
    path,
    bytes,
    brotli: assets.brotliOf(path),
    headers: headersFor(path),
    isBulk: path.startsWith(PICTURES_FOLDER),
  }));
  const own = [...others, ...published];
  return [...own, ...publishAsTheyAre(content.files.public, own, report)];
}
