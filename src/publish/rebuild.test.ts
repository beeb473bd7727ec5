import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { publish, siteFolder } from "../../test/building";
import { png } from "../../test/documents";
import { removeFolders } from "../../test/folders";
import { cacheAcrossBuilds } from "../model/build/buildCache";

afterAll(removeFolders);

const LINKS = `[Out](https://other.example/a) and [ours](https://ada.example/portfolio/diary/b).

[Next](b.md#end), [bad](ftp://a.example) and ![A](a.png).

Call 555 0199, or see [![B](b.png)](https://other.example/b).`;

test("after each kind of save, a build from the caches is the same as a fresh one", async () => {
  const folder = siteFolder("diary: posts", { "posts/2020-01-01-a.md": LINKS });
  const nextCache = cacheAcrossBuilds();
  const seen = new Set();
  for (const [name, content] of [
    ["posts/2020-01-02-b.md", "Text"],
    ["posts/2020-01-02-b.md", "---\ntags: a b\n---\nText\n\n## End"],
    ["posts/a.png", await png()],
    ["posts/b.png", await png(60, 20)],
    ["hompy.yaml", "diary: posts\nurl: https://ada.example\npdfOnly: [phone]"],
    ["resume.json", '{ "basics": { "name": "Ada", "phone": "555 0199" } }'],
    ["posts/2020-01-02-b.md", "---\ndraft: true\n---\nText"],
    ["posts/a.png"],
  ]) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    if (content) writeFileSync(join(folder, name), content);
    else rmSync(join(folder, name));
    const [again, fresh] = [
      await publish(folder, { cached: nextCache() }),
      await publish(folder),
    ].map(({ files, text, problems }) => [
      [...files.keys()],
      text("portfolio/diary/a/index.html"),
      problems,
    ]);
    expect(again).toEqual(fresh);
    seen.add(JSON.stringify(fresh));
  }
  expect(seen.size).toBe(8);
});
