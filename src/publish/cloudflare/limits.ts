import type { PublishedFile, SiteContent } from "../../model/build/files";
import type { Diagnostic } from "../../model/build/problems";
import { headerRules } from "./headerRules";
import { fitRedirects, MAX_FILES } from "./redirectRules";

const MAX_MEBIBYTES = 25;
const MAX_HEADER_RULES = 100;
const MEBIBYTE = 1024 * 1024;

/** A problem without a severity fails a build for Cloudflare. */
type Problem = Omit<Diagnostic, "severity"> & Partial<Pick<Diagnostic, "severity">>;

/** Checks only the files that are not re-encoded: songs, videos, the owner's PDF and public files. */
function largeFiles(content: SiteContent) {
  const editions = [content, ...(content.translations ?? [])];
  const read = editions
    .flatMap(({ files }) => [...files.songs, files.resumePdf])
    .flatMap((file) => (file ? [{ name: file.name, size: file.bytes.length }] : []));
  const listed = editions.flatMap(({ files }) => [...files.public, ...files.embeds.videos]);
  const all = new Map(
    [...read, ...listed.map(({ file }) => file)].map((file) => [file.name, file]),
  );
  return [...all.values()].filter(({ size }) => size > MAX_MEBIBYTES * MEBIBYTE);
}

/** Checks a site against the limits of Cloudflare's free plan. */
export function cloudflareProblems(content: SiteContent, files: PublishedFile[]): Problem[] {
  const problems: Problem[] = largeFiles(content).map(({ name, size }) => ({
    file: name,
    message: `Cloudflare takes no file over ${MAX_MEBIBYTES} MiB, and this has ${Math.ceil((size / MEBIBYTE) * 10) / 10}. Make it smaller, or link to it elsewhere.`,
  }));
  const { assets, dropped } = fitRedirects(files, content.site.base);
  if (dropped[0]) {
    const message = `Cloudflare's limits on rules and files leave no room for ${dropped.length} of the redirects, from /${dropped[0].path} on. There they answer 404.`;
    problems.push({ severity: "warning", file: ".", message });
  }
  if (assets.length >= MAX_FILES) {
    const [has, limit] = [assets.length, MAX_FILES].map((count) => count.toLocaleString("en"));
    const message = `The site has ${has} files, and Cloudflare's free plan takes under ${limit}. Publish fewer posts, pictures or public files.`;
    problems.push({ file: ".", message });
  }
  const { length } = headerRules(files, "");
  if (length > MAX_HEADER_RULES) {
    const message = `The public files need ${length} rules for their headers, and Cloudflare takes ${MAX_HEADER_RULES}. Move the pages among them into one subfolder.`;
    problems.push({ file: ".", message });
  }
  return problems;
}
