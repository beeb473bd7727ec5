import { afterAll, expect, test } from "vitest";
import { publish, siteFolder } from "../../../test/building";
import { basics } from "../../../test/content";
import { png } from "../../../test/documents";
import { removeFolders } from "../../../test/folders";
import { uniqueNames } from "./slugs";

afterAll(removeFolders);

test("only a device's whole name is numbered", () => {
  const names = ["con", "con", "lpt1", "com¹", "/album/nul", "icon", "con-air", "com10"];
  expect(names.map(uniqueNames()).join(" ")).toBe(
    "con-2 con-3 lpt1-2 com¹-2 /album/nul-2 icon con-air com10",
  );
});

test("no post, tag, project or album folder gets a name that Windows refuses", async () => {
  const { files } = await publish(
    siteFolder("diary: posts\nalbum: photos", {
      "resume.json": { basics, projects: [{ name: "PRN", cover: "a.png" }] },
      "a.png": await png(),
      "posts/2020-01-01-con.md": "---\ntags: [aux]\n---\nText",
      "photos/01 nul/01 com1.png": await png(),
    }),
  );
  for (const path of ["diary/con-2", "diary/tag/aux-2", "project/prn-2", "album/nul-2/com1-2"])
    expect([...files.keys()]).toContain(`portfolio/${path}/index.html`);
  expect([...files.keys()].filter((path) => /\/(con|aux|prn|nul|com1)[./]/.test(path))).toEqual([]);
});
