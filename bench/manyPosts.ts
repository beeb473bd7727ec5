import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { DELUXE_SITE, withDesktop } from "../test/folders";
import { seededIntegers } from "../test/random";

const SYLLABLES = "ba con de ex for gra hi in ker lo men no op pro qui re sta ter un vi".split(" ");
const TAGS = "rust web ctf graphics notes school linux maths games tools life talks".split(" ");

/** The same numbers in every run. */
function randomFrom(seed: number): (below: number) => number {
  const next = seededIntegers(seed * 7919 + 1);
  return (below) => next() % below;
}

/** 600 words in three sections, with a code block. Each post has its own words. */
export function postText(number: number): string {
  const random = randomFrom(number);
  const word = () => Array.from({ length: 1 + random(3) }, () => SYLLABLES[random(20)]).join("");
  const words = (count: number) => Array.from({ length: count }, word).join(" ");
  const paragraph = () => `${words(30)} **${words(2)}** ${words(20)} \`${word()}\` ${words(13)}.`;
  const section = () => [`## ${words(2)}`, paragraph(), paragraph(), paragraph()].join("\n\n");
  const line = () =>
    `  const ${word()} = await ${word()}("${words(2)}", ${random(99)}); // ${word()}`;
  const code = [
    "```js",
    `async function ${word()}() {`,
    ...Array.from({ length: 10 }, line),
    "}",
    "```",
  ];
  const day = new Date(Date.UTC(2024, 11, 31 - number * 2)).toISOString().slice(0, 10);
  const front = `---\ntitle: ${words(5)}\ndate: ${day}\ntags: [${TAGS[random(6)]}, ${TAGS[6 + random(6)]}]\n---`;
  return `${[front, section(), code.join("\n"), section(), section()].join("\n\n")}\n`;
}

export function manyPosts(count: number): Record<string, string> {
  return Object.fromEntries(
    Array.from({ length: count }, (_, n) => [`posts/post-${n}.md`, postText(n)]),
  );
}

/** The deluxe example, which has every feature and two languages, with so many more posts. */
export function withManyPosts(count: number): string {
  const site = withDesktop(DELUXE_SITE, true);
  appendFileSync(join(site, "hompy.yaml"), "url: https://example.com\n");
  for (const [name, text] of Object.entries(manyPosts(count)))
    writeFileSync(join(site, name), text);
  return site;
}

/** Blurred noise of 12 megapixels, which compresses about as a phone's photo does. */
export async function manyPhotos(count: number): Promise<Record<string, Uint8Array>> {
  const random = randomFrom(count);
  const raw = { width: 700, height: 525, channels: 3 } as const;
  const noise = Buffer.from(
    Array.from({ length: raw.width * raw.height * 3 }, () => 88 + random(80)),
  );
  const photo = await sharp(noise, { raw }).resize(4000).jpeg({ quality: 85 }).toBuffer();
  // Bytes after a JPEG's end are ignored, and make each a file of its own to the cache.
  return Object.fromEntries(
    Array.from({ length: count }, (_, n) => [
      `photos/set-${n % 8}/IMG_${n}.jpg`,
      Buffer.concat([photo, Buffer.from(`${n}`)]),
    ]),
  );
}
