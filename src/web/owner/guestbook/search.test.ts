import { expect, test } from "vitest";
import { searchEntries } from "./search";

const entries = [
  { id: 7, name: "Søren Łukasz", message: "Café in der Straße" },
  { id: 12, name: "하늘", message: "No thanks", reply: "Why not?" },
];

test.each([
  [" ", [7, 12]],
  ["STRASSE cafe soren lukasz", [7]],
  ["하느", [12]],
  ["why", [12]],
  ["No.7", [7]],
  ["no", [12]],
  ["cafe why", []],
])("%j finds %j", (query, ids) => {
  expect(searchEntries(entries, query).map(({ id }) => id)).toEqual(ids);
});
