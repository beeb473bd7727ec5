// The sites that owners publish: the deluxe example, and the same with real photographs.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DELUXE_SITE, filesIn, withDesktop } from "../test/folders";

export const OWNER_TARGET = { bytes: 170_000, paintRatio: 2.5 };

/** Each page, with the bytes that `npm test` holds it to. That is its weight and 3%. */
export const OWNER_PAGES = [
  { layout: "desktop", path: "/home", held: 155_000 },
  { layout: "desktop", path: "/portfolio", held: 180_000 },
  { layout: "desktop", path: "/portfolio/project/lantern", held: 173_000 },
  { layout: "desktop", path: "/portfolio/diary/soft-shadows", held: 153_000 },
  { layout: "desktop", path: "/portfolio/album", held: 185_000 },
  { layout: "mobile", path: "/", held: 168_000 },
  { layout: "mobile", path: "/portfolio/project/lantern", held: 179_000 },
  { layout: "mobile", path: "/portfolio/diary/soft-shadows", held: 149_000 },
  { layout: "mobile", path: "/portfolio/album", held: 191_000 },
  { layout: "mobile", path: "/ko/", held: 205_000 },
] as const;

/** By default, where Debian's lomiri-wallpapers-16.04 puts its photographs. */
export const PHOTOS_FOLDER = process.env.BENCH_PHOTOS ?? "/usr/share/backgrounds";

/** The example with a photograph in place of every picture but the friends' buttons. */
export function photographedSite(): string | undefined {
  const names = existsSync(PHOTOS_FOLDER) ? readdirSync(PHOTOS_FOLDER) : [];
  const photos = names.filter((name) => /\.jpe?g$/i.test(name)).sort();
  if (photos.length === 0) return undefined;
  const site = withDesktop(DELUXE_SITE, true);
  const pictures = filesIn(site).filter((path) => /(?<!friends.*)\.(png|jpg)$/.test(path));
  for (const [index, path] of pictures.sort().entries())
    writeFileSync(path, readFileSync(join(PHOTOS_FOLDER, `${photos[index % photos.length]}`)));
  return site;
}
