import { runHompy } from "../../test/hompy";
import { expect } from "./fixtures";

export { sampleAnd } from "../../bench/room";

export const thing = (page, name) => page.getByLabel(`: the ${name}`);
export const bubble = (page) => page.locator("[data-room] [aria-live]");
export const pictureOf = (page) => page.getByRole("img", { name: "'s room" });

/** Where the owner is on the floor, in cells. */
export const cellOf = (page) =>
  page.locator("[data-figure=owner]").evaluate((figure) => {
    const [x, y] = ["--fx", "--fy"].map((name) => +getComputedStyle(figure).getPropertyValue(name));
    const [across, down] = [(x - 160) / 16, (y - 66) / 8];
    return [down + across - 0.5, down - across - 0.5];
  });

export async function clickCell(page, x, y) {
  await pictureOf(page).scrollIntoViewIfNeeded();
  const box = await pictureOf(page).boundingBox();
  const scale = box.width / 320;
  await page.mouse.click(box.x + (160 + (x - y) * 8) * scale, box.y + (70 + (x + y) * 4) * scale);
}

export const expectAt = (page, x, y) =>
  expect.poll(() => cellOf(page), { timeout: 15_000 }).toEqual([x, y]);

/** Signs a running site's guestbook with each entry, and approves those with these IDs. */
export async function sign(url, data, entries, approved) {
  for (const entry of entries) {
    const headers = { "content-type": "application/json" };
    await fetch(`${url}/api/guestbook`, { method: "POST", headers, body: JSON.stringify(entry) });
  }
  expect(runHompy(["guestbook", "approve", ...approved.map(String), "--data", data]).status).toBe(
    0,
  );
}
