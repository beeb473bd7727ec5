import { readdirSync, readFileSync, truncateSync } from "node:fs";
import { join, relative } from "node:path";
import { expect, test } from "vitest";
import { publish } from "../../../test/building";
import { buildForCloudflare, runWrangler, startWorker } from "../../../test/cloudflare/runtime";
import { DELUXE_SITE, filesIn, folderWith, withDesktop } from "../../../test/folders";
import { OWNER_KEY } from "../../../test/guestbook";
import { runHompy } from "../../../test/hompy";
import { startSite } from "../../../test/hosts";
import { nonEmpty } from "../../../test/nonEmpty";
import { smallSite } from "../../../test/visiting";
import { headersFor } from "../pages/headers";
import { cloudflareProblems } from "./limits";

const POLICY = "content-security-policy";
const configOf = (out) => JSON.parse(readFileSync(join(out, "wrangler.json"), "utf8"));
const sourcesOf = (policy) =>
  policy.split("; ").flatMap((directive) => {
    const [name, ...sources] = directive.split(" ");
    return sources.map((source) => `${name} ${source}`);
  });

test("wrangler takes the deluxe example, and every file is served as Node would, without the Worker", async ({
  onTestFinished,
}) => {
  const folder = withDesktop(DELUXE_SITE, true);
  const out = buildForCloudflare(folder);
  const dryRun = runWrangler(["deploy", "--dry-run"], out);
  expect(dryRun).toMatchObject({
    status: 0,
    stderr: "",
    stdout: expect.stringContaining("HompyData"),
  });
  const worker = await startWorker(out, { isProbed: true });
  onTestFinished(worker.stop);

  const { files } = await publish(folder, {
    cache: { directory: join(folder, ".hompy/picture-cache") },
  });
  const assets = join(out, "assets");
  const pages = [...files.values()].filter(({ path }) => /(?<!^404)\.html$/.test(path));
  expect(pages.length).toBeGreaterThan(40);
  for (const { path, headers, isVerbatim, isLanguageRoot } of pages) {
    const address = `/${path}`.replace(
      isVerbatim || isLanguageRoot ? /index\.html$/ : /(?<=.)\/index\.html$|index\.html$|\.html$/,
      "",
    );
    const response = await fetch(worker.url + address, { redirect: "manual" });
    expect([address, response.status, response.headers.get("cache-control")]).toEqual([
      address,
      200,
      "no-cache",
    ]);
    const [sent, html] = [response.headers.get(POLICY), await response.text()];
    if (isVerbatim) {
      expect(sent).toBe(headers["Content-Security-Policy"]);
    } else {
      const [, own] = /Security-Policy" content="([^"]+)/.exec(html);
      const more = sourcesOf(sent).filter((source) => !sourcesOf(own).includes(source));
      expect(sourcesOf(sent)).toEqual(expect.arrayContaining(sourcesOf(own)));
      expect(more.filter((source) => !source.startsWith("style-src 'sha256-"))).toEqual([
        "frame-ancestors 'none'",
      ]);
    }
  }
  const missing = await fetch(`${worker.url}/ko/portfolio/gone`);
  expect([missing.status, await missing.text()]).toEqual([
    404,
    expect.stringContaining('<html lang="ko">'),
  ]);
  const typeOf = (type) => type.replace(/;.*/, "").replace("x-vcard", "vcard");
  const written = filesIn(assets).map((path) => relative(assets, path));
  for (const path of nonEmpty(written.filter((one) => !/\.(html|mp3)$|^_headers$/.test(one)))) {
    const response = await fetch(
      `${worker.url}/${path.split("/").map(encodeURIComponent).join("/")}`,
      { method: "HEAD" },
    );
    const wanted = files.get(path)?.headers ?? headersFor(path);
    expect([
      path,
      typeOf(response.headers.get("content-type")),
      response.headers.get("cache-control"),
      response.headers.get("x-content-type-options"),
    ]).toEqual([path, typeOf(wanted["Content-Type"]), wanted["Cache-Control"], "nosniff"]);
  }
  expect((await fetch(`${worker.url}/resume.pdf`)).headers.get(POLICY)).toBe(
    "frame-ancestors 'self'",
  );
  expect((await worker.probe()).woken).toEqual([]);

  for (const path of [
    "/static/js/client-gone123.js",
    "/static/media/gone-123456.mp3",
    "/nowhere",
    "/portfolio/diary/nowhere",
    "/.hompy-build",
    "/wrangler.json",
    "/worker.js",
    "/_headers",
  ]) {
    const response = await fetch(worker.url + path);
    expect([
      response.status,
      Object.fromEntries(response.headers),
      await response.text(),
    ]).toMatchObject([
      404,
      { "cache-control": "no-cache", [POLICY]: expect.stringContaining("default-src") },
      expect.stringContaining('"kind":"notFound"'),
    ]);
  }
  expect((await worker.probe()).woken).toContain("/nowhere");
});

test("a site under a path, with odd names and the owner's own host files", async () => {
  const post = "---\ndate: 2026-01-01\n---\nText";
  const site = await startSite("cloudflare", {
    settings: "url: https://example.com/me/\ndiary: posts\npublicFiles: public",
    files: {
      "posts/404.md": post,
      "posts/하늘.md": post,
      "public/talk.html": "<script>1</script>",
      "public/slides/index.html": "Slides",
      "public/portfolio/paper.pdf": "%PDF-",
      "public/.well-known/proof": "Mine",
      "public/_headers": "\uFEFF# Mine\r\n/*\r\n  X-All: yes\r\n/me/talk\r\n  X-Own: yes\r\n",
      "public/_redirects": "/me/cv /me/resume.pdf 301\n",
    },
  });
  const answerTo = async (path) => {
    const { status, headers } = await fetch(new URL(path, site.url), { redirect: "manual" });
    return { status, ...Object.fromEntries(headers) };
  };
  for (const [path, expected] of Object.entries({
    "/": { status: 302, location: "/me/" },
    "/me/": { status: 200, "x-all": "yes", [POLICY]: expect.stringContaining("default-src") },
    "/me/home/": { location: "/me/home" },
    "/me/portfolio/diary/하늘": { status: 200 },
    "/me/slides": { location: "/me/slides/" },
    "/me/talk": { "x-own": "yes", [POLICY]: expect.stringContaining("'unsafe-inline'") },
    "/me/portfolio/paper.pdf": { [POLICY]: "frame-ancestors 'self'" },
    "/me/.well-known/proof": { "content-type": "text/plain; charset=utf-8" },
    "/me/cv": { status: 301 },
    "/me/api/visits": { status: 200 },
    "/healthz": { status: 200 },
    "/me/static/data/00000000/gone.json": { status: 404, "cache-control": "no-cache" },
    "/elsewhere": { status: 404, "content-type": expect.stringContaining("text/html") },
  })) {
    expect({ path, ...(await answerTo(path)) }).toMatchObject({ path, ...expected });
  }
  expect((await site.request("/portfolio/diary/404")).status).toBe(200);
  expect(await (await site.request("/portfolio/diary/none")).text()).toContain('"kind":"notFound"');
});

test("the settings name the Worker and its domain, logs are off, and no secret is written", () => {
  const folder = smallSite({
    "hompy.yaml": "cloudflare: { name: ada, domain: https://Ada.example/ }",
  });
  const env = { HOMPY_OWNER_KEY: OWNER_KEY, HOMPY_NOTIFY_URL: `http://127.0.0.1/${OWNER_KEY}` };
  const out = join(folder, "out");
  // Over a static build, whose files must go.
  for (const target of ["static", "cloudflare"])
    runHompy(["build", folder, "--target", target], { env });
  expect(readdirSync(out).sort()).toEqual([".hompy-build", "assets", "worker.js", "wrangler.json"]);
  expect(configOf(out)).toMatchObject({
    name: "ada",
    routes: [{ pattern: "ada.example", custom_domain: true }],
    observability: { enabled: false },
  });
  const texts = filesIn(out).map((path) => [relative(out, path), readFileSync(path, "latin1")]);
  const holding = (text) => texts.filter(([, all]) => all.includes(text)).map(([name]) => name);
  expect([holding(OWNER_KEY), holding("/api/owner")]).toEqual([[], ["worker.js"]]);
  expect(runWrangler(["deploy", "--dry-run"], out)).toMatchObject({ status: 0, stderr: "" });
});

test("a file over 25 MiB is a note, then a warning, then an error, as the site comes nearer to Cloudflare", () => {
  const siteWith = (settings) => {
    const files = {
      "public/film.mp4": "",
      "public/fits.mp4": "",
      "hompy.yaml": `publicFiles: public\n${settings}`,
    };
    const folder = smallSite(files);
    truncateSync(join(folder, "public/fits.mp4"), 25 * 2 ** 20);
    truncateSync(join(folder, "public/film.mp4"), 25 * 2 ** 20 + 1);
    return folder;
  };
  const said = (...args) => {
    const { status, stdout, stderr } = runHompy(args);
    return [
      status,
      ...(stdout + stderr).match(/\w+\.mp4: \w+(?=: Cloudflare takes no file over 25 MiB)/g),
    ];
  };
  const [plain, out] = [siteWith(""), folderWith()];
  expect(said("check", plain)).toEqual([0, "film.mp4: note"]);
  expect(said("check", siteWith("cloudflare: { name: ada }"))).toEqual([0, "film.mp4: warning"]);
  expect(said("check", plain, "--target", "cloudflare")).toEqual([1, "film.mp4: error"]);
  expect(said("build", plain, "--target", "cloudflare", "--out", out)).toEqual([
    1,
    "film.mp4: error",
  ]);
  expect(readdirSync(out)).toEqual([]);
});

test("too many files, and too many header rules, are named", () => {
  const content = { site: { base: "" }, files: { songs: [], public: [], embeds: { videos: [] } } };
  const problemsWith = (count, fileAt) =>
    cloudflareProblems(
      content,
      Array.from({ length: count }, (_, at) => fileAt(at)),
    ).map(({ message }) => message);
  const picture = (at) => ({ path: `static/${at}.webp`, headers: {} });
  const pageIn = (folder) => (at) => ({
    path: `${folder}${at}.html`,
    isVerbatim: true,
    headers: { "Content-Security-Policy": "x" },
  });
  expect([problemsWith(19_999, picture), problemsWith(500, pageIn("old/"))]).toEqual([[], []]);
  expect(problemsWith(20_000, picture)).toEqual([expect.stringContaining("20,000 files")]);
  expect(problemsWith(100, pageIn(""))).toEqual([expect.stringContaining("Cloudflare takes 100")]);
});

test("a policy too long for a line is left to the page's meta tag", async () => {
  const origins = Array.from({ length: 20 }, (_, at) => `https://player-${at}.example`);
  const site = await startSite("cloudflare", { settings: `musicOrigins: [${origins}]` });
  const page = await site.request("/portfolio");
  expect(page.headers.get(POLICY)).toBe("frame-ancestors 'none'");
  expect(await page.text()).toContain("default-src 'none'");
});
