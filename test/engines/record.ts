// Writes answers.json from the real engines: `npx tsx test/engines/record.ts`, with hugo and jekyll on the PATH.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { filesIn, folderWith, removeFolders } from "../folders";
import { visibleText } from "../visibleText";
import { SITES } from "./sites";

const ENGINES = {
  hugo: {
    args: ["--logLevel", "error", "--destination", "out"],
    version: "version",
    files: { "layouts/_default/single.html": "{{ .Content }}" },
  },
  jekyll: { args: ["build", "--quiet", "--destination", "out"], version: "--version", files: {} },
};

function answerOf({ engine, files }) {
  const folder = folderWith({ ...ENGINES[engine].files, ...files });
  execFileSync(engine, ENGINES[engine].args, {
    cwd: folder,
    env: { ...process.env, JEKYLL_ENV: "production" },
  });
  const out = join(folder, "out");
  const pages = filesIn(out)
    .filter((file) => file.endsWith(".html"))
    .map((file) => ({
      url: `/${relative(out, file)}`.replace(/index\.html$/, ""),
      html: readFileSync(file, "utf8"),
    }));
  const targetOf = (html) =>
    decodeURI(/rel="canonical" href="(?:https?:\/\/[^/]*)?(.*?)"/.exec(html)?.[1] ?? "");
  const posts = pages.flatMap(({ url, html }) => {
    const [, name, text] = /^post-(\S+) ?(.*)/.exec(visibleText(html)) ?? [];
    const aliases = pages.filter((page) => targetOf(page.html) === url).map((page) => page.url);
    return name ? [[name, { urls: [url, ...aliases], text }]] : [];
  });
  return Object.fromEntries(posts.sort());
}

const versions = Object.entries(ENGINES).map(
  ([name, { version }]) => `${name} ${/\d+\.\d+\.\d+/.exec(`${execFileSync(name, [version])}`)}`,
);
const sites = Object.entries(SITES).map(([title, site]) => [title, answerOf(site)]);
const answers = { versions, sites: Object.fromEntries(sites) };
writeFileSync(new URL("answers.json", import.meta.url), `${JSON.stringify(answers, null, 2)}\n`);
removeFolders();
