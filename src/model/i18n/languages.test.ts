import { expect, test } from "vitest";
import { DELUXE_SITE } from "../../../test/folders";
import { loadSite } from "../../content/loadSite";
import { pagesOf } from "../pages/pages";
import { inEdition } from "./languages";

test("every kind of page has a language's prefix, and what is shared has none", async () => {
  const { content } = await loadSite(DELUXE_SITE);
  const pages = pagesOf(content.site).map(({ path }) => path);
  const shared = ["/static/js/a.js", "/api/visits", "/slides/", "/homework", "/portfolio/a.pdf"];
  expect(pages.length).toBeGreaterThan(40);
  expect([...pages, ...shared].filter((path) => inEdition("/ko", path) === path)).toEqual(shared);
});
