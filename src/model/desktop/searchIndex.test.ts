import fc from "fast-check";
import { expect, test } from "vitest";
import { buildIndex, candidatesFor, INDEX_FILES, search, searchTermsOf } from "./searchIndex";

const SEEDED = { seed: 2004, numRuns: 200 };

function indexOf(files, count = 5) {
  const parts = buildIndex(files, count);
  const data = new Map([
    [INDEX_FILES.starts, parts.map(([[word]]) => word)],
    [INDEX_FILES.words, parts.map((part) => part.map(([word]) => word).join(" "))],
    ...parts.map((part, number) => [INDEX_FILES.part(number), part]),
  ]);
  const asked = [];
  return { asked, read: async (name) => asked.push(name) && data.get(name) };
}

const textOf = (maxLength) =>
  fc.string({ unit: fc.constantFrom(..."abcÉé 한글눈+-"), maxLength, size: "max" });
const sites = fc
  .array(textOf(30), { maxLength: 12 })
  .map((texts) => texts.map((text) => ({ title: "", lines: [text] })));

test("however the index is split, a search finds what a scan of every file finds", async () => {
  let hits = 0;
  await fc.assert(
    fc.asyncProperty(
      sites,
      textOf(4),
      fc.integer({ min: 1, max: 9 }),
      async (files, query, count) => {
        const terms = searchTermsOf(query);
        const has = ({ lines }, term) =>
          searchTermsOf(lines[0]).some((word) =>
            /^\w$/.test(term) ? word === term : word.startsWith(term),
          );
        const scanned = [...files.keys()].filter(
          (id) => terms[0] && terms.every((term) => has(files[id], term)),
        );
        hits += scanned.length;
        expect((await search(query, indexOf(files, count).read)).sort((a, b) => a - b)).toEqual(
          scanned,
        );
      },
    ),
    SEEDED,
  );
  expect(hits).toBeGreaterThan(0);
});

test("any piece of a file's text leads to that file", async () => {
  await fc.assert(
    fc.asyncProperty(
      sites,
      fc.nat(),
      fc.nat(30),
      fc.nat(6),
      async (files, place, start, length) => {
        const id = place % files.length;
        const piece = files[id]?.lines[0].slice(start, start + length) ?? "";
        const candidates = await candidatesFor(piece, indexOf(files).read);
        if (searchTermsOf(piece).length === 0) expect(candidates).toBeUndefined();
        else expect(candidates).toContain(id);
      },
    ),
    SEEDED,
  );
});

test.each([
  ["shadow", [1, 0]],
  ["RESUME cafe", [2]],
  ["c", [0]],
  ["c++", [2]],
  ["그래픽", [3]],
  ["프로그래머".normalize("NFD"), [3]],
  ["constructor", []],
  ["?", []],
])("%j finds its files, and a title counts most", async (query, ids) => {
  const files = [
    { title: "Lamp", lines: ["A shadow, in C."] },
    { title: "Soft shadows", lines: [] },
    { title: "Résumé", lines: ["C++ at a café"] },
    { title: "소개", lines: ["그래픽스프로그래머입니다"] },
  ];
  expect(await search(query, indexOf(files).read)).toEqual(ids);
});

test("a search fetches only the part that has its word", async () => {
  const files = [..."abcdefghijklmnopqrstuvwxyz"].map((letter) => ({
    title: `${letter}xy`,
    lines: [],
  }));
  const { read, asked } = indexOf(files, 13);
  expect(await search("hxy", read)).toEqual([7]);
  expect(asked).toEqual([INDEX_FILES.starts, INDEX_FILES.part(3)]);
});
