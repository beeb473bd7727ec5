// Hands a built page's CSS over to Vite, without changing the order of the cascade.
import react from "@vitejs/plugin-react";
import type { Plugin } from "vite";
import type { PublishedFile } from "../../src/model/build/files.ts";

const MARKED_SHEET = /\/\*sheet (.*?)\*\/(.*?)\/\*end of sheet\*\//gs;

const VITE_SCRIPTS = `<script type="module" src="/@vite/client"></script>
<script type="module">${react.preambleCode.replace("__BASE__", "/")}</script>`;

/** Puts comments around each sheet that the renderer inlines, so that `asLive` can find it. */
export const markSheets: Plugin = {
  name: "hompy-mark-sheets",
  applyToEnvironment: ({ name }) => name === "ssr",
  transform(css, id) {
    const [, file] = /(.*\/src\/web\/site\/.*\.css)\?inline$/.exec(id) ?? [];
    return file ? { code: `/*sheet ${file}*/${css}/*end of sheet*/`, map: null } : null;
  },
};

/** Vite updates a style element that has its attribute in place, instead of appending another. */
function livePage(html: string): string {
  return html
    .replace(/<meta http-equiv="Content-Security-Policy".*?>/, VITE_SCRIPTS)
    .replace(MARKED_SHEET, '</style><style data-vite-dev-id="$1">$2</style><style>');
}

/** A later chunk's sheets come with its script, from Vite. A second copy would never be updated. */
const liveChunk = (json: string) => json.replace(MARKED_SHEET, "");

/** The file as this mode serves it. Pages lose their CSP, which admits no style or script of Vite's. */
export function asLive(file: PublishedFile): PublishedFile {
  const isChunk = /static\/chunks\/.*\.json$/.test(file.path);
  const isPage = file.path.endsWith(".html") && !file.isVerbatim && !file.redirectTo;
  if (!isChunk && !isPage) return file;
  const { "Content-Security-Policy": _, ...headers } = file.headers;
  // Not a spread, which would read `bytes` and so render every page.
  return Object.create(file, {
    headers: { value: headers },
    bytes: {
      get: () => Buffer.from((isPage ? livePage : liveChunk)(Buffer.from(file.bytes).toString())),
    },
  });
}
