// Turns a README into a write-up's text, with copies of its pictures and videos.
import { normalizeHeadings } from "../../content/documents/headings";
import { htmlTreeOf } from "../../content/documents/html/htmlTree";
import { sanitize } from "../../content/documents/html/sanitize";
import { similarAnchor } from "../../content/documents/references";
import { isTag } from "../../content/documents/structure";
import { IMAGE_DATA_URL } from "../../content/media/media";
import type { OwnerFile } from "../../model/build/files";
import { PlainError, snippetOf } from "../../model/build/problems";
import { decodePath } from "../../model/pages/routes";
import { DIALECT, maskCode, replaceLinks, writeLink } from "./markup";
import { copyMedia } from "./media";
import { suitsAsCover } from "./pictureRoles";
import { NO_PAGE, readmeLinks } from "./readmeLinks";
import { readmeText } from "./readmeText";
import { type Repository, UnavailableError } from "./repository";
import { fromGitHubSyntax, takeTitle, tidied } from "./tidy";

export interface Readme {
  text: string;
  title?: string;
  cover?: string;
  /** Named by their paths from the write-up. */
  files: OwnerFile[];
  notes: string[];
}

/** Parses the text as the build will, for its anchors, and to prove that it shows only `files`. */
function checkedAnchors(markdown: string, files: OwnerFile[]): Set<string> {
  const html = htmlTreeOf({ markdown, lineOf: Number }, DIALECT, () => {});
  const { nodes, levels, references } = sanitize(html, () => {});
  for (const [node, { url }] of references) {
    const isOwn = IMAGE_DATA_URL.test(url) || files.some(({ name }) => name === url);
    if (isTag(node, "picture") && !isOwn)
      throw new PlainError(`the markup around "${snippetOf(url)}" is too unusual to rewrite`);
  }
  return normalizeHeadings(nodes, levels).ids;
}

/** A link to a heading that is gone, such as the title, becomes its text. */
const withAnchors = (markdown: string, ids: Set<string>) =>
  replaceLinks(markdown, (link) => {
    if (!link.url.startsWith("#")) return writeLink(link);
    const anchor = decodePath(link.url).replace(/^#(user-content-)?/, "");
    const id = ids.has(anchor) ? anchor : anchor && similarAnchor(anchor, ids);
    return id ? writeLink({ ...link, url: `#${id}` }) : link.text;
  });

async function convert(markdown: string, path: string, folder: string, repository: Repository) {
  const own = repository.url ?? NO_PAGE;
  const masked = maskCode(markdown);
  const { text, title } = takeTitle(fromGitHubSyntax(masked.text), repository.name);
  const links = readmeLinks(own, path, masked);
  const media = links.mediaIn(text);
  const urls = media.map(({ url }) => url.href);
  const copies = await copyMedia(urls, folder, { ...repository, url: own });
  const [body, files] = [tidied(links.rewrite(text, copies)), [...copies.files.values()]];
  const ids = checkedAnchors(masked.unmask(body), files);
  let cover: string | undefined;
  for (const { url, link, linkedTo } of media) {
    const copy = copies.files.get(url.href);
    if (!cover && copy && (await suitsAsCover(copy, link, linkedTo))) cover = copy.name;
  }
  return { text: masked.unmask(withAnchors(body, ids)), title, cover, files, notes: copies.notes };
}

/** The copies go into `folder`. A missing or unreadable README gives no text, and a note. */
export async function readReadme(repository: Repository, folder: string): Promise<Readme> {
  const without = (why: string) => ({ text: "", files: [], notes: [`It has no text: ${why}.`] });
  const readme = await repository.readme();
  if (!readme) return without("the repository has no README");
  const { path, bytes, size } = readme;
  if (size + bytes.length === 0) return without(`${path} is empty`);
  try {
    return await convert(readmeText(path, bytes, size), path, folder, repository);
  } catch (error) {
    if (!(error instanceof PlainError) || error instanceof UnavailableError) throw error;
    return without(`${path} cannot be used (${error.message})`);
  }
}
