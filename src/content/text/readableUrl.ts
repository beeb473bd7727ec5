import punycode from "punycode.js";
import { decodePath } from "../../model/pages/routes";

const ENCODED_NON_ASCII = /(?:%[89a-f][\da-f])+/gi;
const VISIBLE = /^(?:(?!\p{Default_Ignorable_Code_Point})[\p{L}\p{M}\p{N}])+$/u;
/** Accented Latin and East Asian characters, which cannot be mistaken for ASCII letters. */
const DISTINCT =
  /^(?:[a-z\d.\-ßæøđłœ\p{scx=Han}\p{scx=Hangul}\p{scx=Hiragana}\p{scx=Katakana}]|[\u0300-\u030c])+$/u;

/** Keeps punycode for homographs like Cyrillic "аррӏе.com". A host with no Latin letter is safe. */
function readableHost(host: string): string {
  const decoded = punycode.toUnicode(host);
  const isSafe = DISTINCT.test(decoded.normalize("NFD")) || !/\p{Script=Latin}/u.test(decoded);
  return isSafe ? decoded : host;
}

function decodeIfVisible(encoded: string): string {
  const decoded = decodePath(encoded);
  return VISIBLE.test(decoded) && decoded === decoded.normalize() ? decoded : encoded;
}

/** Decodes punycode and percent-encoding for display, as a browser's address bar does. */
export function readableUrl({ href, hostname }: URL): string {
  const host = hostname.includes("xn--") ? readableHost(hostname) : hostname;
  return href.replace(hostname, () => host).replace(ENCODED_NON_ASCII, decodeIfVisible);
}
