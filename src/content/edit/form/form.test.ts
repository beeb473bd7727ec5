import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { DELUXE_SITE } from "../../../../test/folders";
import { arrayOf, enumOf, flag, group, text } from "../../schema/parts";
import { readResume } from "../../schema/readResume";
import { dataFileOf } from "../text/dataFile";
import { switchOff, switchOn } from "../text/switchOff";
import { inCaptionsOrder, movePicture } from "./captions";
import { formFieldOf } from "./fields";
import { Form } from "./form";
import { captionsForm, FORM_FIELDS, fileForm, resumeForm, settingsForm } from "./forms";
import { isHidden, setHidden } from "./hiding";
import { placeOfProblem, placesOf } from "./places";
import { redirectAll, referrersOf } from "./redirects";
import { referencesTo } from "./references";

const BOTH = ["en", "ko"];

function opened(files, sourceOf = resumeForm, languages = BOTH) {
  const texts = { get: (name) => files[name] ?? "", put: (name, one) => (files[name] = one) };
  return new Form(sourceOf(Object.keys(files), languages), texts);
}

/** The resume as the build reads it. */
function built(files, language, report = () => {}) {
  const parsed = (file) => files[file] && { file, tree: dataFileOf(file, files[file]).tree };
  const own = language === "ko" ? parsed("resume.ko.yaml") : undefined;
  return readResume([parsed("resume.yaml"), own], { language, languages: BOTH }, report).resume;
}

function after(yaml, change, sourceOf = resumeForm, name = "resume.yaml") {
  const files = { [name]: yaml };
  change(opened(files, sourceOf));
  return files[name];
}

test("every field of every form has its label in both languages", () => {
  const unlabelled = ({ fields = {}, item }, path) => [
    ...(item ? unlabelled(item, path) : []),
    ...Object.entries(fields).flatMap(([key, field]) => {
      const { en, ko } = field.wording ?? {};
      const isWorded = en?.[0] && ko?.length === en.length;
      // The UI strings go by their keys, and the room has its own section.
      const inner = ["words", "room"].includes(key) ? [] : unlabelled(field, `${path}.${key}`);
      return isWorded ? inner : [`${path}.${key}`, ...inner];
    }),
  ];
  const all = Object.entries(FORM_FIELDS).flatMap(([name, root]) => unlabelled(root, name));
  expect(all).toEqual(["captions.picture"]);
});

test("a new key gets its field from the schema alone", () => {
  const schema = group({
    a: text,
    b: flag,
    c: enumOf(["x"]),
    d: arrayOf(group({ e: text })),
    f: z.unknown(),
  });
  expect(formFieldOf(schema).fields).toMatchObject({
    a: { kind: "text" },
    b: { kind: "flag" },
    c: { kind: "choice", choices: ["x"] },
    d: { kind: "list", item: { fields: { e: { kind: "text" } } } },
  });
  expect(formFieldOf(schema).fields.f).toBeUndefined();
});

test.each([
  ["Work:\n- Company: A", ["work", 0, "name"], "Work:\n- Company: X"],
  ["work:\n- { name: , company: A }", ["work", 0, "name"], "work:\n- { name: , company: X }"],
  ["work: { name: A }", ["work", 0, "position"], "work: { name: A, position: X }"],
  ["skills: [C]", ["skills", 0, "name"], "skills: [X]"],
  ["skills: [C]", ["skills", 0, "level"], "skills: [{ name: C, level: X }]"],
  [
    "basics:\n  location: Seoul",
    ["basics", "location", "region"],
    "basics:\n  location:\n    city: Seoul\n    region: X",
  ],
  [
    "basics: { label: { ko: 가, en: A } }",
    ["basics", "label"],
    "basics: { label: { ko: 가, en: X } }",
  ],
  ["basics: { summary: [A, B] }", ["basics", "summary"], "basics: { summary: X }"],
  [
    "work:\n- highlights:\n  - Go: wrote it",
    ["work", 0, "highlights", 0, "text"],
    "work:\n- highlights:\n  - X",
  ],
  [
    "work:\n- highlights: [{ text: A, for: b }]",
    ["work", 0, "highlights", 0, "text"],
    "work:\n- highlights: [{ text: X, for: b }]",
  ],
  ["projects:\n- name: A", ["projects", 0, "cover", "file"], "projects:\n- name: A\n  cover: X"],
])("%j is written where it is spelled", (yaml, path, wanted) => {
  expect(after(yaml, (form) => form.write(path, "X"))).toBe(wanted);
  expect(opened({ "resume.yaml": wanted }).text(path)).toBe("X");
});

test("a list that is typed on one line changes only the items that differ", () => {
  const yaml = "skills:\n- keywords:\n  - a # 1\n  - b # 2\n  - c # 3\n";
  const typed = (...items) =>
    after(yaml, (form) => form.writeAll(["skills", 0, "keywords"], items));
  expect(typed("a", "x", "b", "c")).toBe(yaml.replace("  - b", "  - x\n  - b"));
  expect(typed("a", "c")).toBe(yaml.replace("  - b # 2\n", ""));
  expect(
    after("skills:\n- keywords: a", (form) => form.writeAll(["skills", 0, "keywords"], ["a", "b"])),
  ).toBe("skills:\n- keywords: [a, b]");
});

describe("a second language", () => {
  test("with no file of its own is written beside the first", () => {
    const files = { "resume.yaml": "basics: { name: Ada }\nwork:\n- highlights: [A, B]" };
    const form = opened(files);
    form.write(["basics", "name"], "에이다", "ko");
    form.write(["work", 0, "highlights", 1, "text"], "나", "ko");
    form.writeAll(["work", 0, "highlights", 1, "for"], ["x"]);
    expect(built(files, "ko")).toMatchObject({
      basics: { name: "에이다" },
      work: [{ highlights: ["A", { text: "나", for: ["x"] }] }],
    });
    expect(built(files, "en").work[0].highlights).toEqual(["A", { text: "B", for: ["x"] }]);
  });

  test("keeps the bullets that are not translated yet, and finds an entry in another order", () => {
    const files = {
      "resume.yaml":
        "basics: { name: A }\nwork:\n- { name: One, highlights: [a, b] }\n- { name: Two }",
      "resume.ko.yaml": "work:\n- { name: Two, position: 둘 }",
    };
    const form = opened(files);
    expect(form.text(["work", 1, "position"], "ko")).toBe("둘");
    form.write(["work", 0, "highlights", 1, "text"], "나", "ko");
    expect(built(files, "ko").work).toMatchObject([
      { name: "One", highlights: ["a", "나"] },
      { position: "둘" },
    ]);
  });

  test("a list for each language follows the first's changes", () => {
    const yaml = "taglines:\n  en: [a, b]\n  ko: [가, 나]";
    const changed = after(
      yaml,
      (form) => {
        form.move(["taglines"], form.add(["taglines"], "c"), 0);
        form.remove(["taglines"], 1);
      },
      settingsForm,
      "hompy.yaml",
    );
    expect(changed).toBe("taglines:\n  en: [c, b]\n  ko: [c, 나]");
  });

  test("stays with its entry through any changes to the deluxe example", () => {
    const read = (name) => [name, readFileSync(join(DELUXE_SITE, name), "utf8")];
    const deluxe = Object.fromEntries(["resume.yaml", "resume.ko.yaml"].map(read));
    const step = fc.tuple(
      fc.constantFrom("add", "remove", "move", "translate"),
      fc.nat(),
      fc.nat(),
    );
    const section = fc.constantFrom(
      ["projects", "description"],
      ["awards", "title"],
      ["work", "position"],
      ["skills", "name"],
    );
    fc.assert(
      fc.property(section, fc.array(step, { maxLength: 6 }), ([list, key], steps) => {
        const files = { ...deluxe };
        const form = opened(files);
        const pairsIn = () =>
          built(files, "en")[list].map((one, at) => [one[key], built(files, "ko")[list][at][key]]);
        const wanted = pairsIn();
        for (const [index, [kind, a, b]] of steps.entries()) {
          const [from, to] = [a % wanted.length, b % wanted.length];
          if (kind === "add" || wanted.length === 0) {
            form.write([list, form.add([list]), key], `new ${index}`);
            wanted.push([`new ${index}`, `new ${index}`]);
          } else if (kind === "remove") {
            form.remove([list], from);
            wanted.splice(from, 1);
          } else if (kind === "move") {
            form.move([list], from, to);
            wanted.splice(to, 0, ...wanted.splice(from, 1));
          } else {
            form.write([list, from, key], `새 ${index}`, "ko");
            wanted[from][1] = `새 ${index}`;
          }
        }
        expect(pairsIn()).toEqual(wanted);
        expect(built(files, "ko")[list].length).toBe(wanted.length);
      }),
      { seed: 31, numRuns: 60 },
    );
  });
});

test.each([
  ["draft: true # soon", "draft: false # soon"],
  ["published: false", "published: true"],
  ["title: A\nstatus: draft", "title: A"],
])("the draft switch clears %j", (header, wanted) => {
  const files = { "a.md": `---\n${header}\n---\nHi` };
  const form = opened(files, () => fileForm("diary", "a.md", BOTH));
  expect(isHidden(form, [])).toBe(true);
  setHidden(form, ["draft"], false);
  expect([files["a.md"], isHidden(form, [])]).toEqual([`---\n${wanted}\n---\nHi`, false]);
});

test.each([
  {
    "resume.yaml": "basics: { name: A }\nawards: [Prize, Cup]",
    "resume.ko.yaml": "awards: [상, 컵]",
  },
  { "resume.yaml": "basics: { name: A }\nawards: [{ en: Prize, ko: 상 }, Cup]" },
  {
    "resume.yaml":
      "basics: { name: A }\nawards: [{ en: { title: Prize }, ko: { title: 상 } }, Cup]",
  },
])("a hidden entry is hidden in every language of %j", (files) => {
  const errors = [];
  const hidden = () =>
    BOTH.map((language) =>
      built(files, language, (one) => one.severity === "error" && errors.push(one)).awards.map(
        ({ hiddenBy }) => Boolean(hiddenBy),
      ),
    );
  setHidden(opened(files), ["awards", 0, "hiddenBy"], true);
  expect(hidden()).toEqual([
    [true, false],
    [true, false],
  ]);
  setHidden(opened(files), ["awards", 0, "hiddenBy"], false);
  expect([hidden().flat().includes(true), errors]).toEqual([false, []]);
});

test("typing a URL leaves one redirect, moves older ones along, and none on the way back", () => {
  const files = { "hompy.yaml": "redirects:\n  /first: /p/a # old\n  /other: /p/ab\n" };
  const form = opened(files, settingsForm);
  const urls = referrersOf(form, "/p/a");
  for (const path of ["/p/ab", "/p/abc"]) redirectAll(form, urls, path);
  expect(files["hompy.yaml"]).toBe(
    "redirects:\n  /first: /p/abc # old\n  /other: /p/ab\n  /p/a: /p/abc\n",
  );
  redirectAll(form, urls, "/p/a");
  expect(files["hompy.yaml"]).toBe("redirects:\n  /first: /p/a # old\n  /other: /p/ab\n");
});

test("a picture moves with its comment, and one that had its name for a caption keeps that", () => {
  const files = { "p/captions.yaml": "title: T\n# best\na: One\n" };
  const names = ["a.jpg", "b-c.jpg", "d.jpg"];
  const form = opened(files, (present) => captionsForm("p/", names, present, BOTH));
  movePicture(form, [["a.jpg"], ["b-c.jpg", "B c"], ["d.jpg"]], 0, 1);
  expect(files["p/captions.yaml"]).toBe("title: T\nb-c.jpg: B c\n# best\na: One\n");
  expect(
    inCaptionsOrder(
      form,
      names.map((name) => ({ name })),
    ).map(({ name }) => name),
  ).toEqual(["b-c.jpg", "a.jpg", "d.jpg"]);
});

test("a problem finds its field, under the owner's spelling and in a translation", () => {
  const files = {
    "resume.yaml":
      "basics: { name: A }\nWork:\n- { name: B, from: soon, hidden: true }\n- { name: C, from: later }",
    "resume.ko.yaml": "basics: { website: 'skype:a' }",
  };
  const problems = [];
  built(files, "ko", (one) => problems.push(one));
  const places = placesOf(opened(files));
  const found = problems
    .map((one) => placeOfProblem(places, one))
    .map((one) => `${one?.path} ${one?.language}`);
  expect(found).toEqual(
    expect.arrayContaining(["work,0 en", "work,1,startDate en", "basics,url ko"]),
  );
});

test("an application's names follow a rewording, and no others change", () => {
  const files = {
    "resume.yaml":
      "work:\n- { name: Mill, position: Lead, highlights: [Wove, Led] }\n- { name: Mill, position: Hand }",
    "a.yaml": 'omit:\n- "Mill, Lead: Wove"\n- Mill, Hand\n- led # dull\n',
  };
  const resume = opened(files);
  const application = opened(files, () => fileForm("application", "a.yaml", BOTH));
  for (const [path, text] of [
    [["work", 0, "name"], "Loom"],
    [["work", 0, "highlights", 0, "text"], "Spun"],
  ]) {
    const follow = referencesTo(resume, path, [application]);
    for (const typed of ["", text]) {
      resume.write(path, typed);
      follow(resume, () => application);
    }
  }
  expect(files["a.yaml"]).toBe('omit:\n- "Loom, Lead: Spun"\n- Mill, Hand\n- led # dull\n');
});

test.each(["\n", "\r\n"])(
  "a setting that is switched off comes back as it was, with %j",
  (lineBreak) => {
    const text =
      "# Mine\nRoom: # cosy\n  # first\n  walls: dots\n\n  floor: oak\nskin: mint".replaceAll(
        "\n",
        lineBreak,
      );
    const off = switchOff("hompy.yaml", text, "Room", "false");
    expect(opened({ "hompy.yaml": off }, settingsForm).text(["room"])).toBe("false");
    expect(switchOn("hompy.yaml", off, "Room", "study")).toBe(text);
    expect(switchOn("hompy.yaml", "Room: false # no", "Room", "study")).toBe("Room: study # no");
  },
);
