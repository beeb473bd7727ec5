import { readFileSync } from "node:fs";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { stringify } from "yaml";
import { basics, loadResume } from "../../test/content";
import { folderWith, removeFolders } from "../../test/folders";
import { runHompy } from "../../test/hompy";
import { loadSite } from "../content/loadSite";
import { jsonSchemaOf } from "../content/schema/jsonSchema";
import { resumeSchema } from "../content/schema/resume";
import { settingsSchema } from "../content/schema/settings";
import { hasErrors } from "../model/build/problems";

afterAll(removeFolders);

const TRICKY = [
  "__proto__",
  "constructor",
  "2020-13",
  "a.png",
  "//x",
  "http://[",
  "**[a](",
  "en",
  "{name}",
  "0",
];
const text = fc.oneof(fc.string({ unit: "binary" }), fc.string(), fc.constantFrom(...TRICKY));
const junk = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.dictionary(text, text, { maxKeys: 2 }));

/** Mostly the shape that the schema asks for, with anything at all in some places. */
function shapedLike({ properties, items, anyOf, enum: choices }) {
  let fitting = choices ? fc.constantFrom(...choices) : text;
  if (anyOf) fitting = fc.oneof(...anyOf.map(shapedLike));
  if (items) fitting = fc.array(shapedLike(items), { maxLength: 3 });
  if (properties) {
    const fields = Object.entries(properties).map(([key, value]) => [key, shapedLike(value)]);
    fitting = fc.record(Object.fromEntries(fields), { requiredKeys: [] });
  }
  return fc.oneof({ arbitrary: fitting, weight: 6 }, { arbitrary: junk, weight: 1 });
}

const anyResume = shapedLike(jsonSchemaOf(resumeSchema));
const anySettings = shapedLike(jsonSchemaOf(settingsSchema));

/** A real file, with some bytes replaced and some cut out. */
function damaged(path) {
  const bytes = readFileSync(path);
  const edit = fc.tuple(
    fc.nat(bytes.length),
    fc.nat(8),
    fc.oneof(fc.string({ maxLength: 3 }), fc.uint8Array({ maxLength: 2 })),
  );
  return fc
    .array(edit, { minLength: 1, maxLength: 4 })
    .map((edits) =>
      edits.reduce(
        (file, [at, cut, put]) =>
          Buffer.concat([file.subarray(0, at), Buffer.from(put), file.subarray(at + cut)]),
        bytes,
      ),
    );
}

test.each([
  ["any resume", fc.record({ "resume.json": anyResume.map(JSON.stringify) })],
  ["any resume as YAML", fc.record({ "resume.yaml": anyResume.map((value) => stringify(value)) })],
  [
    "any settings",
    fc.record({
      "resume.yml": fc.constant("basics: { name: A }"),
      "hompy.yaml": anySettings.map(JSON.stringify),
    }),
  ],
  ["any bytes", fc.record({ "resume.yaml": fc.uint8Array(), "hompy.yaml": fc.uint8Array() })],
  ["a damaged JSON resume", fc.record({ "resume.json": damaged("site/resume.json") })],
  [
    "damaged YAML",
    fc.record({
      "resume.yaml": damaged("src/cli/init/starter/resume.yaml"),
      "hompy.yaml": damaged("site/hompy.yaml"),
    }),
  ],
])("%s gives a site or an error", async (_, anyFiles) => {
  await fc.assert(
    fc.asyncProperty(anyFiles, async (files) => {
      const { content, diagnostics } = await loadSite(folderWith(files));
      expect(content === undefined).toBe(hasErrors(diagnostics));
    }),
    { seed: 2004, numRuns: 150 },
  );
});

test("whatever loads is also rendered, as pages and as a PDF", async () => {
  const resumes = [];
  for (const resume of fc.sample(anyResume, { seed: 2004, numRuns: 200 })) {
    if ((await loadResume({ ...resume, basics })).content) resumes.push(resume);
  }
  expect(resumes.length).toBeGreaterThan(100);
  const sections = Object.keys(resumeSchema.shape).map((key) => [
    key,
    resumes.flatMap((resume) => resume?.[key] ?? []),
  ]);
  // One build of all the entries at once, since each build is a process.
  const resume = { ...Object.fromEntries(sections), basics };
  const { status, stderr } = runHompy(["build", folderWith({ "resume.json": resume })]);
  expect(stderr.split("\n").filter((line) => line && !line.includes(": warning: "))).toEqual([]);
  expect(status).toBe(0);
});
