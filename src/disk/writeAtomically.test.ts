import { readdirSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../../test/folders";
import { writeAtomically } from "./writeAtomically";

test("a killed writer's old staging folder is removed, and a running writer's is kept", async () => {
  const folder = folderWith({ ".hompy-staging-killed/0": "cu", ".hompy-staging-running/0": "ha" });
  const yesterday = new Date(Date.now() - 24 * 60 * 60 * 1000);
  utimesSync(join(folder, ".hompy-staging-killed"), yesterday, yesterday);
  await writeAtomically(folder, [{ path: "a.txt", bytes: Buffer.from("a") }]);
  expect(readdirSync(folder)).toEqual([".hompy-staging-running", "a.txt"]);
});
