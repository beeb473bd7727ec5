import { existsSync, readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { APP_NAMES, APPS } from "./apps";

const FOLDER = "src/web/site/apps";

test("the table's rows are the apps' folders", () => {
  expect(Object.keys(APPS).sort()).toEqual(readdirSync(FOLDER).sort());
});

test.each(APP_NAMES)("the folder of %s has its component and its icon", (app) => {
  const component = `${app[0].toUpperCase()}${app.slice(1)}App.tsx`;
  const missing = [component, "icon.svg"].filter((name) => !existsSync(`${FOLDER}/${app}/${name}`));
  expect(missing).toEqual([]);
});
