import { type ExportFile, NO_PROFILE } from "../../content/formats/linkedInFiles";
import { exportFolderOf, filesInFolder } from "../../content/formats/linkedInFolder";
import { PlainError } from "../../model/build/problems";
import type { ResumeDraft } from "../draft";
import { addItem } from "../items";
import { withZip } from "./exportZip";
import { addEmail, addProfile } from "./profile";
import { readCsv } from "./readCsv";
import { TABLES } from "./tables";

/** Files that are never opened, but are reported, since an owner may expect their data. */
const UNOPENED: [RegExp, string][] = [
  [/phonenumbers/, "phone numbers"],
  [/^testscores/, "test scores"],
  [/^causes/, "causes"],
  [/^endorsement/, "endorsements"],
  [/^recommendationsgiven/, "recommendations that you gave"],
];

const nameOf = ({ name }: ExportFile) => name.toLowerCase().replace(/\.csv$|[^a-z]/g, "");

async function addFiles(draft: ResumeDraft, files: ExportFile[]): Promise<void> {
  const unopened = new Set(files);
  async function read(names: string[], titles: string[]) {
    const [file, rival] = files.filter(
      (one) => /^[a-z _-]+\.csv$/i.test(one.name) && names.includes(nameOf(one)),
    );
    if (!file) return { name: "", rows: [] };
    if (rival) throw new PlainError(`It has both ${file.name} and ${rival.name}. Keep only one.`);
    unopened.delete(file);
    return { name: file.name, rows: await readCsv(file, titles) };
  }

  const [profile, ...otherProfiles] = (await read(["profile"], ["First Name"])).rows;
  if (!profile) throw new PlainError("Profile.csv has no row under its header.");
  addProfile(draft, profile);
  if (otherProfiles[0])
    draft.leaveOut("noPlace", "a further row of Profile.csv", otherProfiles.length);
  addEmail(draft, (await read(["emailaddresses"], ["Email Address"])).rows);

  for (const { names, titles, add } of TABLES) {
    const { name, rows } = await read(names, titles);
    for (const row of rows) {
      try {
        add(draft, row, row.text(...titles));
      } catch (error) {
        throw error instanceof PlainError
          ? new PlainError(`${name} cannot be read. ${error.message}`)
          : error;
      }
      draft.leaveOutUnread(row, name);
    }
  }

  // The export does not say at which school a course was taken.
  const courses = (await read(["courses"], ["Name"])).rows;
  const keywords = courses.flatMap((row) => row.text("Name") ?? []);
  for (const row of courses) draft.leaveOutUnread(row, "Courses.csv");
  if (keywords.length > 0) {
    addItem(draft, "skills", { title: "Courses", keywords });
    draft.advice.add("Your courses are now a group in skills.");
  }

  const names = [...unopened].map(nameOf);
  for (const [pattern, what] of UNOPENED) {
    if (names.some((name) => pattern.test(name))) draft.leaveOut("unopened", what);
  }
  if (names.length > 0) draft.leaveOut("unopened", "messages, connections and every other file");
  draft.advice.add(
    "An export has no photo and no link to your LinkedIn page. Add them as basics.image and under basics.profiles.",
  );
}

/** `path` is the zip, the unzipped folder, or a CSV file in that folder. */
export async function importLinkedIn(draft: ResumeDraft, path: string): Promise<void> {
  const folder = await exportFolderOf(path);
  if (folder) await addFiles(draft, await filesInFolder(folder));
  else if (/\.csv$/i.test(path)) throw new PlainError(NO_PROFILE);
  else await withZip(path, (files) => addFiles(draft, files));
}
