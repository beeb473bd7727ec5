import sharp from "sharp";
import { folderWith, sampleWith } from "../test/folders";
import { expect, ROUTES, test } from "./support/fixtures";

// Link previews and many crawlers run no script.
test.use({ javaScriptEnabled: false });

const meta = (page, key) => page.locator(`meta[name="${key}"], meta[property="${key}"]`);
const personOf = async (page) =>
  JSON.parse(await page.locator('[type="application/ld+json"]').textContent());

const WHOSE = "Sam Sample – Recent CS Graduate";
const PITCH = /^Hello! I am a recent.{100,139}\w…$/;
const PREVIEWS = {
  "/": [WHOSE, PITCH],
  "/home": [WHOSE, PITCH],
  "/portfolio": [WHOSE, PITCH],
  "/portfolio/profile": [`Profile · ${WHOSE}`, /^Education: Example University, Army.{80,130}…$/],
  "/portfolio/project": [`Project · ${WHOSE}`, /^Projects: Tiny Operating System, .{100,130}…$/],
  "/portfolio/resume": [`Resume · ${WHOSE}`, "Resume of Sam Sample: Recent CS Graduate"],
  "/bluescreen": [WHOSE, /^A problem has come up/],
};

test("every route says whose it is, and describes itself", async ({ page, request }) => {
  for (const path of ROUTES) {
    const [title, description] = PREVIEWS[path];
    await page.goto(path);
    await expect(meta(page, "og:title")).toHaveAttribute("content", title);
    for (const key of ["description", "og:description"]) {
      await expect(meta(page, key)).toHaveAttribute("content", description);
    }
    expect(await personOf(page)).toMatchObject({
      "@type": "Person",
      name: "Sam Sample",
      jobTitle: "Recent CS Graduate",
      sameAs: [expect.stringContaining("github"), expect.stringContaining("linkedin")],
    });
    await expect(page.locator("link[rel=canonical]")).toHaveCount(0);
  }
  expect((await request.get("/sitemap.xml")).status()).toBe(404);
});

test("the card is 1200×630 and carries the owner's own name; both icons load", async ({
  page,
  request,
  start,
}) => {
  const cards = [];
  for (const name of ["김하늘", "Ada ".repeat(500), "سارا"]) {
    const { url } = await start(
      folderWith({ "resume.json": { basics: { name } }, "resume.pdf": "%PDF-" }),
    );
    await page.goto(url);
    const card = await (
      await request.get(url + (await meta(page, "og:image").getAttribute("content")))
    ).body();
    expect(await sharp(card).metadata()).toMatchObject({
      format: "jpeg",
      width: 1200,
      height: 630,
    });
    cards.push(card.toString("base64"));
  }
  expect(new Set(cards).size).toBe(3);
  for (const [rel, type] of [
    ["icon", "image/svg+xml"],
    ["apple-touch-icon", "image/png"],
  ]) {
    const icon = await request.get(await page.locator(`link[rel=${rel}]`).getAttribute("href"));
    expect(icon.headers()["content-type"]).toBe(type);
  }
});

test("with url set, there are canonical links, absolute previews and a sitemap", async ({
  page,
  request,
  start,
}) => {
  const { url } = await start(sampleWith({ "hompy.yaml": "url: https://example.com/me/" }));
  await page.goto(`${url}/portfolio/project/`);
  const address = "https://example.com/me/portfolio/project";
  await expect(page.locator("link[rel=canonical]")).toHaveAttribute("href", address);
  await expect(meta(page, "og:url")).toHaveAttribute("content", address);
  await expect(meta(page, "og:image")).toHaveAttribute(
    "content",
    /^https:\/\/example\.com\/me\/static\//,
  );
  const sitemap = await (await request.get(`${url}/sitemap.xml`)).text();
  expect([...sitemap.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, loc]) => loc)).toEqual(
    ROUTES.filter((path) => path !== "/bluescreen").map((path) => `https://example.com/me${path}`),
  );
});

test("at the root of a host, robots.txt names the sitemap", async ({ request, start }) => {
  const { url } = await start(sampleWith({ "hompy.yaml": "url: https://example.com" }));
  expect(await (await request.get(`${url}/robots.txt`)).text()).toContain(
    "Sitemap: https://example.com/sitemap.xml",
  );
});

test("an owner's text stays text in tags and structured data", async ({ page, start }) => {
  const name = `"><meta name="x"></script>&quot;`;
  await page.goto((await start(folderWith({ "resume.json": { basics: { name } } }))).url);
  await expect(meta(page, "og:title")).toHaveAttribute("content", name);
  expect((await personOf(page)).name).toBe(name);
});
