// How well PDFs and Word files are imported. Each folder that is named holds KIND-NAME.pdf or .docx,
// its right answer as a JSON Resume in KIND-NAME.json, and perhaps a peer's in KIND-NAME.peer.json.
// `--errors` lists what is wrong.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parse } from "yaml";
import { importDocument } from "../src/importers/document/importDocument";
import { readPdf } from "../src/importers/document/pdf/readPdf";
import { readWord } from "../src/importers/document/word/readWord";
import { ResumeDraft } from "../src/importers/draft";
import { resumeYaml } from "../src/importers/resumeYaml";
import { groupBy } from "../src/model/pages/paging";
import { type Mark, marksOf } from "./imports/score";

const readJson = (path: string) => JSON.parse(readFileSync(path, "utf8"));
const wrongOf = (marks: Mark[]) => marks.filter(({ isRight }) => !isRight);
const jobErrorsOf = (marks: Mark[]) =>
  wrongOf(marks).filter(({ field }) => field.startsWith("work."));

async function imported(path: string): Promise<ResumeDraft> {
  const [bytes, draft] = [readFileSync(path), new ResumeDraft()];
  importDocument(
    draft,
    await (path.endsWith(".pdf") ? readPdf(bytes, "dist/cmaps") : readWord(bytes)),
  );
  return draft;
}

async function measure(path: string) {
  const stem = path.replace(/\.\w+$/, "");
  const answer = readJson(`${stem}.json`);
  // A refusal gets every field wrong.
  const draft = await imported(path).catch((error) => void console.log(`${path}: ${error}`));
  const marks = marksOf(answer, draft ? parse(resumeYaml(draft, "a file")) : {});
  const peer = existsSync(`${stem}.peer.json`) && marksOf(answer, readJson(`${stem}.peer.json`));
  for (const { field, expected = "", found = "" } of process.argv.includes("--errors")
    ? wrongOf(marks)
    : []) {
    console.log(`${basename(path)} ${field}: ${expected} ≠ ${found}`);
  }
  return { kind: basename(path).split(/[-.]/)[0] ?? "", marks, peer };
}

function rowOf(name: string, results: Awaited<ReturnType<typeof measure>>[]): string {
  const all = results.flatMap(({ marks }) => marks);
  const share = (fields: RegExp) => {
    const marks = all.filter(({ field }) => fields.test(field));
    if (marks.length === 0) return "";
    return `${(100 - (100 * wrongOf(marks).length) / marks.length).toFixed(1)}% of ${marks.length}`;
  };
  const [own, peer] = [
    results.flatMap((one) => (one.peer ? one.marks : [])),
    results.flatMap((one) => one.peer || []),
  ].map((marks) => jobErrorsOf(marks).length);
  const shares = [/./, /\./, /^bullet/, /^skill/].map(share);
  return `| ${[name, results.length, ...shares, `${own} to ${peer}`].join(" | ")} |`;
}

const results = [];
for (const folder of process.argv.slice(2).filter((word) => word !== "--errors")) {
  for (const name of readdirSync(folder).filter((one) => /\.(pdf|docx)$/.test(one))) {
    results.push(await measure(join(folder, name)));
  }
}
console.log(
  "| Kind | Files | All | Contacts and entries | Bullets | Skills | Errors in jobs, to the peer's |",
);
console.log(`${"|---".repeat(7)}|`);
for (const [kind, own] of groupBy(results, ({ kind }) => [kind])) console.log(rowOf(kind, own));
console.log(rowOf("all", results));
