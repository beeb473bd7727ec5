// What an employer reads is what the owner wrote. src/publish/facts.test.ts holds the words; these
// hold what only a browser can tell.
import sharp from "sharp";
import { folderWith } from "../test/folders";
import { expectNoViolations } from "./support/axe";
import { DESKTOP, expect, link, open, PHONE, STILL, test } from "./support/fixtures";
import { findMisfits } from "./support/misfits";

const basics = { name: "Ada" };
const siteWith = (resume, files) => folderWith({ "resume.json": resume, ...files });

async function inBothLayouts(page, url, check) {
  for (const viewport of [DESKTOP, PHONE]) {
    await page.setViewportSize(viewport);
    await open(page, url);
    await check(viewport);
  }
}

test.use(STILL);

test("code keeps its lines, lists nest, and two links make two like buttons", async ({
  page,
  start,
}) => {
  const code = `# fetch the tables\nif stale:\n    pull("${"tide/".repeat(30)}")`;
  const project = {
    name: "Tides",
    description: `Graded A*A*A.\n\`\`\`py\n${code}\n\`\`\`\n- outer\n  - inner`,
    language: "Python",
    keywords: ["Django"],
    url: "https://tides.example",
    repository: "https://github.com/ada/tides",
  };
  const { url } = await start(siteWith({ basics, projects: [project] }));
  await inBothLayouts(page, `${url}/portfolio/project`, async () => {
    await expect(page.getByText("Graded A*A*A.")).toBeVisible();
    await expect(page.getByText("Django")).toBeVisible();
    expect(await page.locator("pre").innerText()).toBe(code);
    await expect(page.locator("li", { hasText: /^outer/ }).locator("li")).toHaveText("inner");
    const [demo, source] = await Promise.all(
      ["Demo: Tides", "Source: Tides"].map((name) => link(page, name).boundingBox()),
    );
    expect(demo.height).toBe(source.height);
    await expect(link(page, "Source: Tides")).toHaveAttribute("href", project.repository);
    expect(await page.evaluate(findMisfits)).toEqual([]);
    await expectNoViolations(page);
  });
});

test("the job title shows beside a quote, and the contacts are links", async ({ page, start }) => {
  const owner = {
    ...basics,
    label: "Harbour engineer",
    phone: "+44 (0)20 7946 0018",
    profiles: [{ network: "Blog", url: "https://notes.example/%EB%B0%94%EB%8B%A4" }],
  };
  const { url } = await start(siteWith({ basics: owner }, { "hompy.yaml": "quote: Ahoy" }));
  await inBothLayouts(page, `${url}/portfolio`, async () => {
    await expect(page.getByText("Ahoy")).toBeVisible();
    await expect(page.getByText(owner.label, { exact: true })).toBeVisible();
    await expect(link(page, owner.phone)).toHaveAttribute("href", "tel:+442079460018");
  });
  await open(page, `${url}/portfolio/resume`);
  await page.setViewportSize(DESKTOP);
  await expect(page.getByRole("article").getByRole("link", { name: "바다" })).toBeVisible();
});

test("a phone's first screen has the status, the resume and the email", async ({ page, start }) => {
  const resume = {
    basics: { ...basics, email: "ada@example.com", summary: "Hello." },
    references: [{ name: "Grace", reference: "Sound." }],
    work: Array.from({ length: 12 }, (_, index) => ({ name: `Port ${index}` })),
    skills: [{ name: "Backend", level: "Expert", keywords: ["Go"] }],
  };
  const { url } = await start(siteWith(resume, { "hompy.yaml": "status: Open to work" }));
  await page.setViewportSize(PHONE);
  await open(page, url);
  await expect(page.getByText("Open to work")).toBeInViewport();
  await expect(page.locator("a[href='/resume.pdf']").first()).toBeInViewport();
  await expect(link(page, "Email")).toBeInViewport();
  const headings = await page.getByRole("heading").allTextContents();
  expect(headings.join("|")).toMatch(
    /Introduction\|Skills\|Backend \(Expert\)\|Experience.*References/,
  );
  await expectNoViolations(page);
});

test("a portrait keeps its top and its bottom", async ({ page, start }) => {
  const bands = `<svg xmlns="http://www.w3.org/2000/svg" width="300" height="500">
    <path d="M0 0h300v500H0z" fill="#fff"/>
    <path d="M100 0h100v30H100z" fill="#f00"/><path d="M100 470h100v30H100z" fill="#00f"/></svg>`;
  const photo = await sharp(Buffer.from(bands)).png().toBuffer();
  const { url } = await start(
    siteWith({ basics: { ...basics, image: "me.png" } }, { "me.png": photo }),
  );
  await inBothLayouts(page, `${url}/portfolio`, async () => {
    const picture = page.getByRole("img", { name: "Profile photo of Ada" });
    await picture.evaluate((image) => image.decode());
    const shot = sharp(await picture.screenshot()).removeAlpha();
    const { data, info } = await shot.raw().toBuffer({ resolveWithObject: true });
    const colourAt = (y) => {
      const start = (y * info.width + (info.width >> 1)) * 3;
      return [...data.subarray(start, start + 3)].map((level) => Math.round(level / 255));
    };
    expect([colourAt(3), colourAt(info.height - 4)]).toEqual([
      [1, 0, 0],
      [0, 0, 1],
    ]);
  });
});

test("a small drawing is drawn at the photo's full size", async ({ page, start }) => {
  const icon = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><circle cx="12" cy="12" r="9"/></svg>`;
  const { url } = await start(
    siteWith({ basics: { ...basics, image: "me.svg" } }, { "me.svg": icon }),
  );
  await open(page, `${url}/portfolio`);
  await expect(page.getByRole("img", { name: "Profile photo of Ada" })).toHaveAttribute(
    "src",
    /-480\.webp$/,
  );
});

test("a PDF that lacks letters is not offered, and its links lead to the text", async ({
  page,
  start,
}) => {
  const summary = "负责灯塔的电路与日志。";
  const { url } = await start(siteWith({ basics: { ...basics, summary }, work: [{ name: "港" }] }));
  for (const path of ["/", "/portfolio/resume"]) {
    await inBothLayouts(page, url + path, async () => {
      await expect(page.locator("a[href$='.pdf'], iframe")).toHaveCount(0);
      await expect(page.locator("a[href='/resume.html']").first()).toBeVisible();
    });
  }
  await page.goto(`${url}/resume.html`);
  await expect(page.getByRole("article")).toContainText(summary);
  await expectNoViolations(page);
  expect((await fetch(`${url}/resume.pdf`)).status).toBe(200);
});

async function fontsOf(page, selector) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("DOM.enable");
  await devTools.send("CSS.enable");
  const { root } = await devTools.send("DOM.getDocument");
  const { nodeId } = await devTools.send("DOM.querySelector", { nodeId: root.nodeId, selector });
  const { fonts } = await devTools.send("CSS.getPlatformFontsForNode", { nodeId });
  return fonts.map(({ familyName }) => familyName).join();
}

test("a Korean clock has a face for its letters, morning and evening", async ({ page, start }) => {
  const { url } = await start(
    siteWith({ basics: { name: "김하늘" } }, { "hompy.yaml": "language: ko\ndesktop: true" }),
  );
  await page.goto(url, { waitUntil: "networkidle" });
  for (const time of ["2026-03-01T01:00:00Z", "2026-03-01T10:00:00Z"]) {
    await page.clock.setFixedTime(time);
    await open(page, `${url}/home`);
    await page
      .locator("time")
      .evaluate((clock) => clock.replaceChildren(clock.textContent.replace(/[^가-힣]/g, "")));
    await expect
      .poll(() => fontsOf(page, "time"))
      .toMatch(/^(Pretendard|Malgun|Apple SD|Noto Sans CJK|Nanum)[^,]*$/);
  }
});

test("Hangul has a face on any device, which a page without Hangul does not fetch", async ({
  page,
  start,
}) => {
  const projects = [{ name: "조수", description: "**물때표**\n```\n내려받기\n```" }];
  const { url } = await start(siteWith({ basics, projects }, { "hompy.yaml": "news: [Hello]" }));
  const fetched = [];
  page.on("request", (request) => request.url().includes("/hangul-") && fetched.push(request));
  await page.goto(`${url}/portfolio`, { waitUntil: "networkidle" });
  expect(fetched).toEqual([]);
  await inBothLayouts(page, `${url}/portfolio/project`, async () => {
    for (const selector of ["li h3", "li b", "pre"]) {
      await expect
        .poll(() => fontsOf(page, selector))
        .toMatch(/^(Pretendard|Malgun|Apple SD|Noto Sans CJK|Nanum)[^,]*$/);
    }
  });
});
