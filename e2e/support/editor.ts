import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { folderWith } from "../../test/folders";
import { startHompy } from "../../test/hompy";
import { test as base, expect, hydrated, STILL } from "./fixtures";

export const test = base.extend({
  actionTimeout: [8000, { option: true }],
  contextOptions: [STILL.contextOptions, { option: true }],
  /** Opens the editor of a folder, or of a new one with these files. */
  editor: async ({ page, context, consoleLog }, use) => {
    // The site asks for focus, which a frame may not take.
    consoleLog.allow(/^Blocked autofocusing/);
    const servers = [];
    await use(async (files, route = "") => {
      const folder = typeof files === "string" ? files : folderWith(files);
      async function start(env) {
        servers.push(await startHompy([folder], { command: "dev", env }));
        return servers.at(-1);
      }
      const server = await start();
      await page.goto(`${server.editorUrl}/${route}`);
      await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
      const read = (name) =>
        existsSync(join(folder, name)) ? readFileSync(join(folder, name), "utf8") : undefined;
      return {
        ...server,
        folder,
        read,
        /** An expectation that waits for the save. */
        file: (name) => expect.poll(() => read(name)),
        write: (name, text) => writeFileSync(join(folder, name), text),
        restart: () => start({ PORT: new URL(server.url).port }),
      };
    });
    await Promise.all(context.pages().map((one) => one.close()));
    for (const server of servers) await server.stop();
  },
});

export const field = (within, name) => within.getByRole("textbox", { name, exact: true });
export const button = (within, name) => within.getByRole("button", { name, exact: true });
export const tick = (within, name) => within.getByRole("checkbox", { name, exact: true });
export const preview = (page) => page.frameLocator("iframe[title]").first();
export const status = (page) => page.getByRole("contentinfo").getByRole("status");

export async function section(page, name) {
  await page.getByRole("navigation", { name: "Sections" }).getByRole("link", { name }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Types over a field's text, key by key. */
export async function typeOver(control, text, delay = 0) {
  await control.selectText();
  await control.pressSequentially(text, { delay });
}

export const picture = (background) =>
  sharp({ create: { width: 64, height: 48, channels: 3, background } })
    .png()
    .toBuffer();

/** Drops or pastes files, as [name, bytes]. A paste brings HTML too, as one from a web page does. */
export async function bring(target, how, ...files) {
  const plain = files.map(([name, bytes]) => [name, [...bytes]]);
  await target.evaluate(
    (element, [how, files]) => {
      const data = new DataTransfer();
      for (const [name, bytes] of files) data.items.add(new File([Uint8Array.from(bytes)], name));
      data.setData("text/plain", "https://elsewhere.example/a.png");
      const { right, bottom } = element.getBoundingClientRect();
      const init = { bubbles: true, cancelable: true, clientX: right - 20, clientY: bottom - 5 };
      element.dispatchEvent(
        how === "drop"
          ? new DragEvent(how, { ...init, dataTransfer: data })
          : new ClipboardEvent(how, { ...init, clipboardData: data }),
      );
    },
    [how, plain],
  );
}

/** A real click on part of the preview. Playwright's own misses in a frame that is scaled down. */
export async function clickIn(page, part) {
  await expect(part).toBeVisible();
  await hydrated(page.frames()[1]);
  let [x, y, width] = [0, 0, 0];
  // A change of layout may replace the element between finding and measuring it.
  await expect(async () => {
    [x, y, width] = await part.evaluate((element) => {
      element.scrollIntoView({ block: "center", behavior: "instant" });
      const box = element.getClientRects()[0];
      return [
        box.x + Math.min(20, box.width / 2),
        box.y + Math.min(10, box.height / 2),
        innerWidth,
      ];
    });
  }).toPass({ timeout: 5000 });
  const frame = await page.locator("iframe").boundingBox();
  await page.waitForTimeout(100);
  await page.mouse.click(frame.x + (x * frame.width) / width, frame.y + (y * frame.width) / width);
}
