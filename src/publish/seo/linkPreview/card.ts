import sharp from "sharp";
import { CARD_SIZE } from "../../../model/pages/linkPreview";
import type { Site } from "../../../model/site/site";
import { colorsOf, SKINS } from "../../../model/site/skins";
import type { Typeface } from "../../fonts/typeface";
import { textOutline } from "./textOutline";
import windowArt from "./window.svg?raw";

// The areas that window.svg leaves empty.
const PHOTO = { left: 158, top: 154, size: 280 };
const COLUMN = { x: 520, width: 464 };
const MAX_TABS = 6;
const CHIP = { top: 350, height: 36, gap: 8, padding: 12, size: 20, rows: 3 };

export interface CardArt {
  wallpaper: Uint8Array;
  photo: Uint8Array;
  isPixelArt: boolean;
  logo: Uint8Array;
  font: Typeface;
  tabs: string[];
}

function skillChips({ resume, skin }: Site, font: Typeface): string[] {
  const { accent, accentWash, accentLine } = colorsOf(skin);
  const chips: string[] = [];
  let [x, row] = [0, 0];
  for (const tag of resume.skills.flatMap(({ tags }) => tags)) {
    const width = Math.ceil(font.widthOf(tag, CHIP.size)) + 2 * CHIP.padding;
    if (width > COLUMN.width || !font.canSet(tag)) continue;
    if (x + width > COLUMN.width) [x, row] = [0, row + 1];
    if (row === CHIP.rows) break;
    const [left, top] = [COLUMN.x + x, CHIP.top + row * (CHIP.height + CHIP.gap)];
    chips.push(
      `<rect x="${left}" y="${top}" width="${width}" height="${CHIP.height}" rx="6" fill="${accentWash}" stroke="${accentLine}"/>`,
      textOutline(font, tag, {
        x: left + CHIP.padding,
        baseline: top + 25,
        size: CHIP.size,
        width,
        fill: accent,
      }),
    );
    x += width + CHIP.gap;
  }
  return chips;
}

function bookmarks(site: Site, { font, tabs }: CardArt): string[] {
  const { accent, tab: tabColor } = colorsOf(site.skin);
  return tabs.slice(0, MAX_TABS).flatMap((label, index) => {
    const top = 166 + index * 52;
    const [left, face, ink] = index === 0 ? [1016, "#fff", accent] : [1018.5, tabColor, "#fff"];
    const x = 1060 - Math.min(font.widthOf(label, 16), 68) / 2;
    return [
      `<path d="M${left} ${top}H1090q12 0 12 12v24q0 12-12 12H${left}" fill="${face}" stroke="#173e5a" stroke-width="1.5"/>`,
      textOutline(font, label, { x, baseline: top + 30, size: 16, width: 68, fill: ink }),
    ];
  });
}

function overlay(site: Site, art: CardArt): Buffer {
  const { font } = art;
  const { owner, words } = site;
  // Skip text that the font has no glyphs for. The preview's title still has the name.
  const firstRenderable = (...choices: (string | undefined)[]) =>
    choices.find((text) => text && font.canSet(text)) ?? "";
  const status = firstRenderable(owner.status, words.bootEdition);
  const statusX = PHOTO.left + Math.max(8, (PHOTO.size - font.widthOf(status, 18)) / 2);
  const text = [
    textOutline(font, words.portfolio, {
      x: 140,
      baseline: 74,
      size: 22,
      width: 800,
      fill: "#fff",
    }),
    `<g transform="translate(130) skewX(-12)">${textOutline(font, words.start, { x: 56, baseline: 617, size: 28, width: 84, smallest: 16, fill: "#fff" })}</g>`,
    textOutline(font, status, {
      x: statusX,
      baseline: 468,
      size: 18,
      width: PHOTO.size - 16,
      fill: colorsOf(site.skin).accent,
    }),
    textOutline(font, firstRenderable(owner.name, words.portfolio), {
      ...COLUMN,
      baseline: 238,
      size: 72,
      smallest: 32,
      fill: "#2f3d5c",
    }),
    textOutline(font, firstRenderable(owner.label), {
      ...COLUMN,
      baseline: 292,
      size: 34,
      smallest: 22,
      fill: "#b34700",
    }),
    ...bookmarks(site, art),
    ...skillChips(site, font),
  ];
  // window.svg uses the `sky` skin's colours. Replace them with the site's.
  const own = new Map(Object.entries(colorsOf(site.skin)));
  const skinned = windowArt.replace(/#\w{6}\b/g, (color) => {
    const [role = ""] = Object.entries(SKINS.sky).find(([, value]) => value === color) ?? [];
    return own.get(role) ?? color;
  });
  return Buffer.from(skinned.replace("</svg>", () => `${text.join("")}</svg>`));
}

/** The site's link preview image: the owner's name and photo in the Portfolio window. */
export async function previewCard(site: Site, art: CardArt): Promise<Uint8Array> {
  const window = overlay(site, art);
  const [photo, logo] = await Promise.all([
    sharp(art.photo)
      .resize(PHOTO.size, PHOTO.size, {
        kernel: art.isPixelArt ? "nearest" : "lanczos3",
        ...(site.photoMatte && { fit: "contain", background: site.photoMatte }),
      })
      .png()
      .toBuffer(),
    sharp(art.logo).resize(36).png().toBuffer(),
  ]);
  return sharp(art.wallpaper)
    .resize(CARD_SIZE.width, CARD_SIZE.height)
    .composite([
      { input: window },
      { input: photo, left: PHOTO.left, top: PHOTO.top },
      { input: logo, left: 12, top: 590 },
      { input: logo, left: 96, top: 48 },
    ])
    .jpeg({ quality: 86, chromaSubsampling: "4:4:4" })
    .toBuffer();
}
