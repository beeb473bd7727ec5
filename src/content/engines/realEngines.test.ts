import { afterAll, describe, expect, test } from "vitest";
import { load } from "../../../test/content";
import answers from "../../../test/engines/answers.json";
import { SITES } from "../../../test/engines/sites";
import { removeFolders } from "../../../test/folders";
import { nonEmpty } from "../../../test/nonEmpty";
import { textContentOf } from "../../model/text/document";

afterAll(removeFolders);

/** Ignores whitespace and the engines' curly quotes. */
const plain = (text) => text.replace(/\s/g, "").replace(/[“”]/g, '"');
/** A host serves /a.html at /a too. */
const urlKey = (url) => url.replace(/\.html$|\/$/, "");

describe.each(Object.entries(SITES))("%s", (title, { diary, files }) => {
  const real = Object.entries(answers.sites[title]).filter(
    ([name]) => !name.startsWith("unlisted-"),
  );
  const loading = load({ ...files, "hompy.yaml": `diary: ${diary}\nunmarked: public` });
  const postsOf = async () => {
    const { site, redirects } = (await loading).content;
    return new Map(
      site.diary.map(({ title, path, document }) => [
        title.slice("T ".length),
        {
          text: textContentOf(document.nodes.slice(1)),
          urls: redirects.filter(({ to }) => to === path).map(({ from }) => urlKey(from)),
        },
      ]),
    );
  };

  test("the same posts are published", async () => {
    expect(real.length).toBeGreaterThan(1);
    expect([...(await postsOf()).keys()].sort()).toEqual(real.map(([name]) => name).sort());
  });

  test("each has the same words, and its old URLs lead to it", async () => {
    const posts = await postsOf();
    for (const [name, { text, urls }] of nonEmpty(real)) {
      expect.soft(plain(posts.get(name).text), name).toBe(plain(text));
      expect.soft(posts.get(name).urls, name).toEqual(expect.arrayContaining(urls.map(urlKey)));
    }
  });
});
