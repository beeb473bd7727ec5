// Tells a README's badges and logos from the pictures that show the project.
import sharp from "sharp";
import type { OwnerFile } from "../../model/build/files";
import type { Link } from "./markup";

const BADGE_HOST =
  /(^|\.)(shields\.io|badgen\.net|travis-ci\.\w+|circleci\.com|ci\.appveyor\.com|dev\.azure\.com|codecov\.io|coveralls\.io|codeclimate\.com|godoc\.org|deps\.rs|david-dm\.org|nodei\.co|pypip\.in|poser\.pugx\.org|app\.fossa\.\w+|komarev\.com|buymeacoffee\.com|ko-fi\.com|paypalobjects\.com)$|badge/;
const BADGE_PATH = /badge|shield\.svg|button.*\.svg|\/buildStatus\/|\/status\.svg/i;
const BADGE_TEXT = /\bbadge\b|^(build|ci|test|coverage) status$/i;
const NO_COVER = /logo|icon|banner|sponsor|avatar|utm_/i;
const MIN_COVER_WIDTH = 400;

export function isBadge({ hostname, pathname }: URL, alt: string, isInRepository: boolean) {
  // A photo in the repository may well show a conference badge.
  if (isInRepository || hostname.endsWith("images.githubusercontent.com"))
    return /(badge|shield).*\.svg$/i.test(pathname.split("/").slice(3).join("/"));
  return BADGE_HOST.test(hostname) || BADGE_PATH.test(pathname) || BADGE_TEXT.test(alt);
}

/** A card crops its cover, so a small, tall or very wide picture does not suit. */
export async function suitsAsCover({ bytes }: OwnerFile, picture: Link, linkedTo = "") {
  const shownWidth = Number(picture.attributes.width?.replace("px", "")) || MIN_COVER_WIDTH;
  if (shownWidth < MIN_COVER_WIDTH || NO_COVER.test(`${picture.url} ${picture.text} ${linkedTo}`))
    return false;
  const { width = 0, height = 1 } =
    (await sharp(bytes)
      .metadata()
      .catch(() => undefined)) ?? {};
  return width >= MIN_COVER_WIDTH && width / height >= 0.9 && width / height <= 2.8;
}
