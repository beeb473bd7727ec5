import type { FieldMap } from "../../content/syntax/fieldMap";
import type { Period } from "../../content/text/dates";
import { PlainError } from "../../model/build/problems";
import { joinFilled } from "../../model/text/joinFilled";
import type { ResumeDraft } from "../draft";
import { addItem, type CvItem } from "../items";
import { periodBetween } from "../periods";
import { fromFlattened } from "../text/fromFlattened";
import { paragraph } from "../text/lines";

export interface Table {
  /** The names that LinkedIn has used for the file, in lower case and letters only. */
  names: string[];
  /** The titles that its key column has had, used to find the header row. */
  titles: string[];
  add(draft: ResumeDraft, row: FieldMap, title: string | undefined): void;
}

const START = ["Started On", "Start Date"];
const END = ["Finished On", "End Date"];

function periodIn(row: FieldMap): Period {
  // Without an end column, every entry would look ongoing.
  if (row.has(...START) && !row.has(...END)) throw new PlainError(`It has no column "${END[0]}".`);
  return periodBetween(row.text(...START), row.text(...END));
}

const dateIn = (row: FieldMap, ...columns: string[]) =>
  periodBetween(undefined, row.text(...columns));

const urlAndDescription = (row: FieldMap): CvItem => ({
  url: row.text("Url"),
  text: fromFlattened(row.text("Description")),
});

export const TABLES: Table[] = [
  {
    names: ["positions"],
    titles: ["Company Name", "Company"],
    add(draft, row, title) {
      const role = { title, subtitle: row.text("Title"), location: row.text("Location") };
      addItem(draft, "work", { ...role, ...periodIn(row), ...urlAndDescription(row) });
    },
  },
  {
    names: ["education"],
    titles: ["School Name", "School"],
    add(draft, row, title) {
      const activities = row.text("Activities");
      const text = [
        ...fromFlattened(row.text("Notes", "Description")),
        ...paragraph(activities && `Activities: ${activities}`),
      ];
      const study = { subtitle: row.text("Degree Name"), area: row.text("Field Of Study") };
      addItem(draft, "education", { title, ...study, ...periodIn(row), text });
    },
  },
  {
    names: ["projects"],
    titles: ["Title", "Name"],
    add: (draft, row, title) =>
      addItem(draft, "projects", { title, ...periodIn(row), ...urlAndDescription(row) }),
  },
  {
    names: ["skills"],
    titles: ["Name", "Skill Name", "Skill"],
    add: (draft, _, title) => addItem(draft, "skills", { title }),
  },
  {
    names: ["certifications"],
    titles: ["Name"],
    add(draft, row, title) {
      if (row.skip("License Number")) draft.leaveOut("private", "a licence number");
      if (row.skip(...END)) draft.leaveOut("noPlace", "the expiry date in certificates");
      const issue = { subtitle: row.text("Authority"), ...dateIn(row, ...START) };
      addItem(draft, "certificates", { title, ...issue, ...urlAndDescription(row) });
    },
  },
  {
    names: ["honors", "honours"],
    titles: ["Title"],
    add(draft, row, title) {
      const issue = { subtitle: row.text("Issuer"), ...dateIn(row, "Issued On", "Issue Date") };
      addItem(draft, "awards", { title, ...issue, ...urlAndDescription(row) });
    },
  },
  ...["publications", "patents"].map(
    (name): Table => ({
      names: [name],
      titles: ["Name", "Title"],
      add(draft, row, title) {
        const subtitle = row.text("Publisher", "Issuer");
        const date = dateIn(row, "Published On", "Issued On", "Date");
        const section = name === "patents" ? { title: "Patents" } : "publications";
        addItem(draft, section, { title, subtitle, ...date, ...urlAndDescription(row) });
      },
    }),
  ),
  {
    names: ["volunteering", "volunteerexperiences"],
    titles: ["Company Name", "Organization"],
    add(draft, row, title) {
      const role = { title, subtitle: row.text("Role"), ...periodIn(row) };
      addItem(draft, "volunteer", { ...role, ...urlAndDescription(row) });
    },
  },
  {
    names: ["organizations"],
    titles: ["Name"],
    add(draft, row, title) {
      const role = { title, subtitle: row.text("Position"), ...periodIn(row) };
      addItem(draft, { title: "Organizations" }, { ...role, ...urlAndDescription(row) });
    },
  },
  {
    names: ["languages"],
    titles: ["Name"],
    add: (draft, row, title) =>
      addItem(draft, "languages", { title, subtitle: row.text("Proficiency") }),
  },
  {
    names: ["recommendationsreceived"],
    titles: ["Text"],
    add(draft, row, text) {
      const name = joinFilled([row.text("First Name"), row.text("Last Name")], " ");
      const subtitle = joinFilled([row.text("Job Title"), row.text("Company")], ", ");
      row.skip("Creation Date");
      if (/^visible$/i.test(row.text("Status", "Display Status") ?? "")) {
        addItem(draft, "references", { title: name, subtitle, text: fromFlattened(text) });
      } else draft.leaveOut("hidden", "a recommendation");
    },
  },
];
