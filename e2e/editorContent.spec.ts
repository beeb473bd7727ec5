// The editor's album, applications and problems.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runHompyAsync } from "../test/hompy";
import {
  bring,
  button,
  field,
  picture,
  press,
  preview,
  section,
  test,
  tick,
} from "./support/editor";
import { expect } from "./support/fixtures";

const RESUME = { "resume.yaml": "basics: { name: Ada }\n" };

test("pictures are dropped, ordered, captioned and removed, and a hidden one comes back hidden", async ({
  page,
  editor,
}) => {
  const site = await editor(RESUME, "#/album");
  const files = await Promise.all(
    ["red", "green", "blue"].map(async (color, at) => [
      `${"abc"[at]} ${color}.png`,
      await picture(color),
    ]),
  );
  await bring(page.getByText("Drop pictures here"), "drop", ...files);
  const shown = () =>
    expect.poll(() =>
      preview(page)
        .locator("main li a bdi")
        .evaluateAll((all) => all.map(({ textContent }) => textContent).join())
        // The first picture adds a tab, which reloads the preview.
        .catch(() => ""),
    );
  await shown().toContain("a red,b green,c blue");
  const print = (name) => page.getByRole("group", { name });
  await field(print("b green.png"), "Caption").fill("Grass: wet");
  await shown().toContain("a red,Grass: wet,c blue");
  await button(page, "Move c blue.png up").click();
  await shown().toContain("a red,c blue,Grass: wet");
  await page.locator(".print").first().dragTo(page.locator(".print").last());
  await shown().toContain("c blue,Grass: wet,a red");

  await print("b green.png").getByRole("button", { name: /^More/ }).click();
  await tick(page, "Hidden").check();
  await button(page, "Remove b green.png").click();
  await site.file("photos/captions.yaml").toBe("c blue.png: c blue\na red.png: a red\n");
  await section(page, "Recycle Bin");
  await button(page, "Restore photos/b green.png").click();
  await section(page, "Problems");
  await expect(page.getByRole("listitem").filter({ hasText: "photos/b green.png" })).toContainText(
    "not published",
  );
});

test("an application is ticked until it fits, downloaded and linked", async ({
  page,
  context,
  editor,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const bullets = Array.from({ length: 90 }, (_, at) => `Result number ${at}`);
  const resume = {
    basics: { name: "Ada King" },
    work: [
      { name: "Mill", highlights: bullets },
      { name: "Bank", highlights: ["Counted", "Lent"] },
    ],
  };
  const site = await editor(
    { "resume.json": resume, "hompy.yaml": "url: https://ada.example/\npdf: { pages: 1 }" },
    "#/applications",
  );
  const before = site.read("resume.json");
  await field(page, "Company").fill("Acme Corp");
  await press(page, "Enter");
  const fit = page.getByRole("main").getByRole("status");
  await expect(fit).toContainText(/It runs \d+ lines over/);
  const over = Number(/\d+/.exec(await fit.innerText()));
  await tick(page, "Lent").uncheck();
  await expect(fit).toContainText(`It runs ${over - 1} lines over`);
  await tick(page, "Mill").uncheck();
  await expect(fit).toHaveText("It has 1 page.");
  await expect(page.getByRole("img", { name: /^Page 1: Ada King.*Bank.*Counted$/ })).toBeVisible();
  expect([site.read("applications/acme-corp.yaml"), site.read("resume.json")]).toEqual([
    "company: Acme Corp\nomit:\n  - Lent\n  - Mill\n",
    before,
  ]);

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download PDF").click(),
  ]);
  const made = join(site.folder, "applications/made.pdf");
  await runHompyAsync(["resume", made, site.folder, "--for", "acme-corp"]);
  expect(download.suggestedFilename()).toBe("ada-king-resume.pdf");
  expect(readFileSync(await download.path()).equals(readFileSync(made))).toBe(true);
  await button(page, "Copy: Tagged link").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    "https://ada.example/?from=acme-corp",
  );

  await field(page, "Pages").first().fill("0");
  await expect(fit).toHaveText("It cannot be made until an error is fixed.");
});

test("Problems has all that check says, and each leads to its field", async ({ page, editor }) => {
  const site = await editor(
    {
      "resume.yaml":
        "basics: { name: Ada }\nwork:\n- { name: Mill }\n- { name: Bank, from: soon }\n- { name: Spy, hidden: true }\n",
      "hompy.yaml": "diary: posts\n",
      "posts/a.md": "---\ndraft: true\n---\nOne\n\n![](missing.png)\n",
      "applications/acme.yaml": "focus: [nothing]",
    },
    "#/problems",
  );
  const { stdout } = await runHompyAsync(["check", "."], { cwd: site.folder });
  const said = [...stdout.matchAll(/^(\S+): (?:error|warning|note): (.*)/gm)];
  expect(said.length).toBeGreaterThan(5);
  for (const [, place, message] of said)
    await expect(page.getByRole("main")).toContainText(`${place} ${message.replaceAll("`", "")}`);

  await button(page, "resume.yaml:4").click();
  await expect(field(page, "From")).toBeFocused();
  await expect(field(page, "From")).toHaveAccessibleDescription(/"soon" is not a date/);
  await page.goBack();
  await button(page, "posts/a.md:6").click();
  await expect(field(page, "Text")).toBeFocused();
  await page.keyboard.type("x");
  await site.file("posts/a.md").toContain("x![](missing.png)");
});
