import sharp from "sharp";
import type { Site } from "../../model/site";
import { ART } from "../../web/render";
import { addHashed, type FileMap } from "../mediaFiles";
import type { PackageAssets } from "../packageAssets";
import { previewCard } from "./card";

export interface SharePictures {
  card: string;
  favicon: string;
  /** For home screens, and for browsers that take no SVG favicon. */
  touchIcon: string;
}

/** Makes the pictures that stand for the site elsewhere, and adds them to its files. */
export async function addSharePictures(
  site: Site,
  files: FileMap,
  assets: PackageAssets,
): Promise<SharePictures> {
  // A picture given as a web address is not among the files, and a build fetches nothing.
  const find = (address: string | undefined) => files.get(address?.slice(1) ?? "");
  const builtIn = (address: string) => assets.file(address.slice(1));
  const photo = find(site.owner.photo);
  const logo = builtIn(ART.favicon);
  const [card, touchIcon] = await Promise.all([
    previewCard(site, {
      wallpaper: find(site.wallpaper) ?? assets.cardBackdrop,
      photo: photo ?? builtIn(ART.avatar),
      isPixelArt: photo === undefined,
      logo,
      font: assets.typefaces.bold,
    }),
    sharp(logo)
      .resize(140)
      .extend({ top: 20, right: 20, bottom: 20, left: 20, background: "#2b71e0" })
      .flatten({ background: "#2b71e0" })
      .png({ palette: true, effort: 1 })
      .toBuffer(),
  ]);
  return {
    card: addHashed(files, "card", "jpg", card),
    favicon: ART.favicon,
    touchIcon: addHashed(files, "touch-icon", "png", touchIcon),
  };
}
