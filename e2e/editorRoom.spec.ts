import { toPicture } from "../src/model/room/grid";
import {
  button,
  clickIn,
  field,
  press,
  preview,
  section,
  status,
  test,
  tick,
} from "./support/editor";
import { expect } from "./support/fixtures";

const RESUME = { "resume.yaml": "basics: { name: Ada }" };
const SETTINGS = `# My site
room:
  walls: stripes # calm
  pieces:
    # Where I work
    - { piece: desk, x: 5, y: 0, wall: right } # from Dad
    - { piece: mug, x: 10, y: 1, wall: right }
    - { piece: chair, x: 5, y: 3, wall: left } # creaks
skin: mint
`;
const FILES = { ...RESUME, "hompy.yaml": SETTINGS };

const stage = (page) => page.getByRole("application", { name: "Room" });

/** Points at a cell of the desk's top, which is 18 pixels high. */
async function pointAt(page, x, y) {
  const [area, pixel] = [
    await stage(page).locator("canvas").boundingBox(),
    toPicture({ x, y }, 18),
  ];
  const scale = area.width / 320;
  await page.mouse.move(area.x + pixel.x * scale, area.y + pixel.y * scale, { steps: 2 });
}

test("a dragged desk carries its mug, and only their numbers change", async ({ page, editor }) => {
  const site = await editor(FILES, "#/room");
  await pointAt(page, 7, 1);
  await page.mouse.down();
  await pointAt(page, 7, 3);
  await expect(stage(page).locator("canvas")).toHaveAttribute("data-fits", "false");
  await press(page, "Escape");
  await page.mouse.up();
  await expect(status(page)).toHaveText("Put back.");

  await pointAt(page, 7, 1);
  await page.mouse.down();
  await pointAt(page, 10, 9);
  await page.mouse.up();
  await expect(status(page)).toHaveText("Desk is now at 8, 8.");
  await site
    .file("hompy.yaml")
    .toBe(SETTINGS.replace("x: 5, y: 0", "x: 8, y: 8").replace("x: 10, y: 1", "x: 13, y: 9"));
});

test("the keyboard moves, turns, removes, adds and undoes, and an overlap is told", async ({
  page,
  editor,
}) => {
  const site = await editor(FILES, "#/room");
  await stage(page).focus();
  await press(page, "p", "ArrowUp");
  await expect(status(page)).toHaveText("Chair is now at 5, 2. It overlaps the desk.");
  await expect(stage(page)).toContainText('overlaps "desk"');
  await press(page, "ArrowDown", "ArrowDown", "r", "n", "n", "Delete");
  await button(page, "Add Bin").press("Enter");
  await expect(stage(page)).toBeFocused();
  await site
    .file("hompy.yaml")
    .toMatch(
      /Dad\n {4}- \{ piece: chair, x: 5, y: 4, wall: right \} # creaks\n {4}- \{ piece: bin.*\nskin/,
    );
  await press(page, ...Array(6).fill("Control+z"));
  await site.file("hompy.yaml").toBe(SETTINGS);

  site.write("hompy.yaml", SETTINGS.replace("chair", "armchair"));
  await expect(page.getByRole("combobox", { name: "Chosen piece" })).toContainText("Armchair");
});

test("a site with no room gets one, with a dressed figure that speaks", async ({
  page,
  editor,
}) => {
  const site = await editor(RESUME, "#/room");
  await page.getByRole("tab", { name: "Wardrobe" }).click();
  await page
    .getByRole("group", { name: "Ready-made" })
    .getByRole("radio", { name: "Robot" })
    .check();
  await page.getByRole("tab", { name: "Speech" }).click();
  await button(page, "Add to Speech").click();
  await field(page, "Speech 1").fill("Beep");
  await site
    .file("hompy.yaml")
    .toBe("room:\n  style: study\n  avatar: robot\n  speech:\n    - Beep\n");
  await section(page, "Main page");
  await clickIn(page, preview(page).getByRole("region", { name: "Main" }).getByText("Beep"));
  await expect(stage(page)).toBeVisible();
});

test("a room that is switched off comes back as it was", async ({ page, editor }) => {
  const site = await editor(FILES, "#/room");
  await tick(page, "Show a mini-room on Main").click();
  await site.file("hompy.yaml").toContain("room: false\n#off room:\n");
  await page.reload();
  await tick(page, "Show a mini-room on Main").click();
  await site.file("hompy.yaml").toBe(SETTINGS);
});
