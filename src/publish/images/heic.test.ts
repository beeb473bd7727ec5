import sharp from "sharp";
import { afterAll, expect, test } from "vitest";
import { publish, siteFolder } from "../../../test/building";
import { basics } from "../../../test/content";
import { removeFolders } from "../../../test/folders";
import { filesWith, media } from "../../../test/work";

afterAll(removeFolders);

test("a HEIC works wherever a picture does, in its true colours and without its metadata", async () => {
  const photo = media("phone.heic");
  expect(photo.includes("SECRET")).toBe(true);
  const settings =
    "album: photos\ndiary: posts\nwallpaper: a.HEIC\nroom: { avatar: { picture: a.HEIC } }";
  const built = await publish(
    siteFolder(settings, {
      "resume.json": {
        basics: { ...basics, image: "a.HEIC" },
        projects: [{ name: "A", cover: "a.HEIC" }],
      },
      "posts/2024-01-01-a.md": "![A](../a.HEIC)",
      "photos/b.heic": photo,
      "a.HEIC": photo,
    }),
  );
  expect([built.problems, filesWith(built, "SECRET")]).toEqual([[], []]);
  const pictures = [...built.files.values()].filter(({ path }) =>
    /(pictures\/|photo-|wallpaper-).*webp/.test(path),
  );
  expect(pictures).toHaveLength(4);
  for (const { bytes } of pictures) {
    const [red, green] = await sharp(bytes).raw().toBuffer();
    expect(Math.max(Math.abs(red - 0xc8), Math.abs(green - 0x32))).toBeLessThan(6);
  }
});
