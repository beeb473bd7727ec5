// Reads the style sheet that the `css` setting names, and the files that it refers to.
import { extensionOf, type OwnCss } from "../../model/build/files";
import { PlainError, snippetOf } from "../../model/build/problems";
import { decodeFile } from "../folder/decodeText";
import { MEGABYTE } from "../folder/folder";
import { MAX_MEDIA_MEGABYTES } from "../media/media";
import { addPictureFile, fileAt } from "../media/pictures";
import type { FileRule } from "../privacy/visibility";
import type { ReadingContext } from "../site/reading";
import { toWebUrl } from "../text/links";

const MAX_KILOBYTES = 200;
/** Copied as they are. Any other picture is re-encoded, which removes its metadata. */
const COPIED_TYPES = ["svg", "woff2", "woff", "ttf", "otf"];
const STRING = String.raw`"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'`;
/** Strings and comments are matched too, so that a `url(` inside one is skipped. */
const TOKEN = new RegExp(
  String.raw`/\*[\s\S]*?(?:\*/|$)|(?<rule>@import\s*)?(?:url\(\s*(?<url>${STRING}|[^\s"')]*)\s*\)|(?<string>${STRING}))`,
  "gi",
);

export function readOwnCss(name: string, whyWithheld: FileRule, reading: ReadingContext): OwnCss {
  const { listing, origins, report } = reading;
  const sheet = listing.file(name);
  if (!sheet) throw new PlainError(`There is no file "${name}" in the site folder.`);
  if (extensionOf(sheet.name) !== "css") throw new PlainError(`"${name}" is not a .css file.`);
  if (sheet.size > MAX_KILOBYTES * 1024)
    throw new PlainError(`"${name}" is larger than the limit of ${MAX_KILOBYTES} kB.`);
  const text = decodeFile(sheet.read()).replace(/\r\n?/g, "\n");

  function resolve(token: string, url: string, isImport: boolean, line: number): OwnCss[number] {
    const namedAt = { file: sheet?.name ?? name, line };
    const remote = toWebUrl(url.replace(/^\/\//, "https://"));
    if (remote) {
      // Google Fonts serves a style sheet from one host, and its fonts from another.
      const fonts = remote.origin.replace("//fonts.googleapis.com", "//fonts.gstatic.com");
      origins.push([isImport ? "style-src" : "img-src", remote.origin], ["font-src", fonts]);
      report({
        severity: "note",
        ...namedAt,
        message: `Each visitor loads this from ${remote.host}.`,
      });
    }
    if (remote || /^(data:|#|$)/i.test(url)) return token;
    const leaveOut = (why: string) => {
      report({
        severity: "warning",
        ...namedAt,
        message: `"${snippetOf(url)}" is left out: ${why}.`,
      });
      return isImport ? '@import ""' : 'url("")';
    };
    if (isImport) return leaveOut("only one style sheet is read, so paste it into this one");
    const file = fileAt(url, namedAt.file, listing);
    if (!file) return leaveOut("there is no such file in the site folder");
    const reason = whyWithheld(file.name);
    if (reason) return leaveOut(`it is not published (${reason})`);
    if (!COPIED_TYPES.includes(extensionOf(file.name)))
      return addPictureFile(file, "", namedAt, reading) ?? 'url("")';
    const isSmall = file.size <= MAX_MEDIA_MEGABYTES * MEGABYTE;
    return isSmall ? file : leaveOut(`it is larger than ${MAX_MEDIA_MEGABYTES} MB`);
  }

  const parts: OwnCss = [];
  let [end, line] = [0, 1];
  for (const { 0: token, index, groups = {} } of text.matchAll(TOKEN)) {
    const { rule, url = rule && groups.string } = groups;
    const before = text.slice(end, index);
    line += before.split("\n").length - 1;
    // Comments are dropped, as they are from posts.
    const kept = token.startsWith("/*") ? "" : token;
    parts.push(
      before,
      url ? resolve(token, url.replace(/^["']|["']$/g, ""), Boolean(rule), line) : kept,
    );
    line += token.split("\n").length - 1;
    end = index + token.length;
  }
  return [...parts, text.slice(end)];
}
