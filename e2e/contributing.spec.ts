import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { folderWith } from "../test/folders";
import { startHompy } from "../test/hompy";
import { expect, hydrated, open, STILL, test } from "./support/fixtures";

const COPIED = ["src", "scripts", "dist", "package.json", "package-lock.json", "vite.config.ts"];
const CARD = "src/web/site/features/minihompy/OwnerCard";

/** `npm run dev` in a copy of the checkout, so that no other test sees its edits. */
async function startCopy() {
  const root = folderWith({
    // A recording needs a CommonJS package, as the default site does.
    "dev/resume.yaml": "basics: { name: Ada }\nprojects: [{ name: Ls, video: ls.cast }]",
    "dev/ls.cast": '{"version":2,"width":20,"height":2}\n[0,"o","ls"]\n',
  });
  for (const path of [...COPIED, "tsconfig.json"])
    cpSync(path, join(root, path), { recursive: true });
  symlinkSync(resolve("node_modules"), join(root, "node_modules"), "junction");
  // The script takes no command, so it reads "dev" as the site folder.
  const options = { bin: "scripts/dev.js", command: "dev", cwd: root, env: { INIT_CWD: root } };
  const edit = (path, change) =>
    writeFileSync(join(root, path), change(readFileSync(path, "utf8")));
  return { ...(await startHompy([], options)), edit };
}

test.use(STILL);

test("npm run dev shows each save of the source, and outlives a syntax error", async ({
  page,
  consoleLog,
}) => {
  consoleLog.allow(/^\[vite\] (connect|hot updated)/, /React DevTools/);
  const { url, edit, stop } = await startCopy();
  try {
    await open(page, `${url}/portfolio`);
    // The inlined CSS styles the markup by itself, before Vite's arrives.
    const html = await (await page.request.get(`${url}/portfolio`)).text();
    expect(html).toContain(`.${/class="(OwnerCard\w+)/.exec(html)?.[1]}`);
    await page.evaluate(() => Object.assign(window, { isFirstLoad: true }));

    edit(`${CARD}.tsx`, (code) => code.replace(/return \(\s*<\w+/, "$& data-edited"));
    await expect(page.locator("[data-edited]").first()).toBeAttached();
    edit(`${CARD}.module.css`, (css) => `${css} [data-edited] { order: 7 }`);
    await expect(page.locator("[data-edited]").first()).toHaveCSS("order", "7");
    expect(await page.evaluate("window.isFirstLoad")).toBe(true);

    edit("src/publish/pages/pageHtml.ts", (code) => `${code} const =`);
    await expect(page.getByRole("alert")).toContainText("pageHtml.ts");
    edit("src/publish/pages/pageHtml.ts", (code) => code.replace("<body>", "<body id=fixed>"));
    await expect(page.locator("#fixed")).toBeAttached({ timeout: 60_000 });
    // The markup has the edited component too, or React would report a mismatch.
    await hydrated(page);
    await page.close();
  } finally {
    expect(await stop("SIGINT")).toBe(0);
  }
});
