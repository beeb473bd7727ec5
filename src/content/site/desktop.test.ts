import { afterAll, expect, test } from "vitest";
import { load, loadResume, problemsOf, siteOf } from "../../../test/content";
import { removeFolders } from "../../../test/folders";
import { nonEmpty } from "../../../test/nonEmpty";
import { APP_NAMES } from "../../model/desktop/apps";
import { pagesOf } from "../../model/pages/pages";

afterAll(removeFolders);

const basics = { name: "Ada", email: "ada@example.com" };

test.each([
  ["", undefined],
  ["desktop: false", undefined],
  ["desktop:", undefined],
  ["desktop: Yes", APP_NAMES],
  ["desktop: Terminal", ["terminal"]],
  ["desktop: [Mines, mail, mines]", ["mines", "mail"]],
  ["desktop: []", []],
])("%j gives those apps, each with its page", async (settings, apps) => {
  const site = await siteOf({ basics }, settings);
  expect(site.desktop?.apps).toEqual(apps);
  const paths = pagesOf(site).flatMap(({ path }) =>
    path.startsWith("/home/") ? path.slice(6) : [],
  );
  expect(paths).toEqual(apps ? [...apps, "viewer"] : []);
});

test.each([
  ["desktop: [termnal]", 'desktop[0]: Expected "explorer", "terminal",'],
  ["desktop: [mines, termnal]", 'Did you mean "terminal"?'],
  ["desktop: maybe", "Expected true, false, or a list of apps from explorer, terminal,"],
  ["desktop: { mines: true }", "found a group of keys"],
  ["apps: [mines]", 'Did you mean "desktop"?'],
])("%j is an error that says how to mend it", async (settings, message) => {
  expect(problemsOf(await load({ "hompy.yaml": settings }))).toEqual([
    expect.stringContaining(message),
  ]);
});

test("with no email there is no mail app, which is a warning where the list names it", async () => {
  const [all, listed] = await Promise.all(
    ["true", "[mail]"].map((apps) => loadResume({}, `desktop: ${apps}`)),
  );
  expect(nonEmpty(all.content.site.desktop.apps)).not.toContain("mail");
  expect(problemsOf(all)).toEqual([]);
  expect(problemsOf(listed)).toEqual([
    expect.stringContaining("1 warning: desktop: The site shows no basics.email"),
  ]);
  expect(listed.content.site.features.apps).toBeUndefined();
});
