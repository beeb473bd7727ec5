// What the working desktop costs a visitor, and what a site publishes of it.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { APP_LABELS, appBytes, DESKTOP_BUDGET, desktopBytes } from "../bench/desktopProbes";
import { DELUXE_SITE, folderWith, SAMPLE_SITE, withDesktop } from "../test/folders";
import { runHompy } from "../test/hompy";
import { enter, icon, openIcons, output, windowNamed } from "./support/desktop";
import { serveFiles } from "./support/fileServer";
import { expect, link, open, STILL, test, WEIGHED } from "./support/fixtures";
import { watchTimers } from "./support/timers";

test.use(STILL);

test("the desktop and each app are within their byte budgets @full", async ({
  browser,
  page,
  start,
}) => {
  const [on, off] = await Promise.all(
    [true, false].map((desktop) => start(withDesktop(DELUXE_SITE, desktop), { env: WEIGHED })),
  );
  const added = await desktopBytes(browser, on.url, off.url);
  expect(added).toBeGreaterThan(0);
  expect(added).toBeLessThanOrEqual(DESKTOP_BUDGET.desktopBytes.deluxe);
  await open(page, `${on.url}/home`);
  for (const label of [...APP_LABELS, "Resume"]) {
    const bytes = await appBytes(page, label);
    expect(bytes, label).toBeGreaterThan(1000);
    expect(bytes, label).toBeLessThanOrEqual(DESKTOP_BUDGET.appBytes);
  }
});

test("an idle desktop with every app open runs no script but the clock and the saver's timer", async ({
  page,
  deluxe,
}) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const callsDuring = await watchTimers(page);
  await openIcons(page, deluxe, ...APP_LABELS);
  await page.getByRole("tab", { name: "Screen saver" }).click();
  await page.getByLabel("Starfield").check();
  expect(await callsDuring(300), "the preview moves").toContain("requestAnimationFrame undefined");
  await expect.poll(() => callsDuring(1100)).toEqual(["setInterval 1000"]);
  expect(await callsDuring(2500)).toEqual(["setInterval 1000"]);
});

test("a list picks the apps, and a build works under a base path on a plain file server", async ({
  page,
}) => {
  const [root, base] = [folderWith(), "/people/me"];
  runHompy([
    "build",
    withDesktop(SAMPLE_SITE, ["terminal"]),
    "--out",
    join(root, base),
    "--url",
    `https://example.com${base}`,
  ]);
  const scripts = readdirSync(join(root, base, "static/js")).flatMap(
    (name) => /^\w+(?=App-)/.exec(name) ?? [],
  );
  expect(scripts.sort()).toEqual(["terminal", "viewer"]);
  const server = await serveFiles(root, base);
  await open(page, `${server.url + base}/home/terminal`);
  await enter(page, "grep -l nmap");
  await link(output(page), "/resume.pdf").click();
  await expect(page).toHaveURL(`${server.url + base}/home/viewer#/resume.pdf`);
  await page.reload();
  await expect(link(windowNamed(page, "Resume"), "Download")).toHaveAttribute(
    "href",
    `${base}/resume.pdf`,
  );
  await expect(icon(page, "Mines")).toHaveCount(0);
  await icon(page, "Projects").dblclick();
  await expect(page).toHaveURL(`${server.url + base}/portfolio/project`);
  await page.close();
  await server.close();
});

test("the sample carries none of this", () => {
  const [plain, full] = [false, true].map((desktop) => {
    const out = folderWith();
    runHompy(["build", withDesktop(SAMPLE_SITE, desktop), "--out", out]);
    const files = readdirSync(out, { recursive: true }).filter((name) => /\.\w+$/.test(name));
    return files.map((name) => name + readFileSync(join(out, name), "latin1")).join();
  });
  const marks = [
    "data-window",
    "toggleMaximize",
    "Open my portfolio",
    "terminalApp",
    "starts.json",
    "contact.vcf",
    "libre-franklin",
    "moonrise",
  ];
  expect(marks.filter((mark) => !full.includes(mark))).toEqual([]);
  expect(marks.filter((mark) => plain.includes(mark))).toEqual([]);
});
