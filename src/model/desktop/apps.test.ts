import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { APP_NAMES, APPS } from "./apps";

const FOLDER = "src/web/site/apps";

test("the table's rows are the apps' folders", () => {
  expect(Object.keys(APPS).sort()).toEqual(readdirSync(FOLDER).sort());
});

test.each(APP_NAMES)("the folder of %s has its component and its icon", (app) => {
  const component = `${app[0].toUpperCase()}${app.slice(1)}App.tsx`;
  // Mail shares the contact row's icon.
  const files = app === "mail" ? [component] : [component, "icon.svg"];
  expect(readdirSync(`${FOLDER}/${app}`)).toEqual(expect.arrayContaining(files));
});
