import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { parse } from "yaml";
import { ZipFile } from "yazl";
import { importReport } from "../src/cli/init/importReport";
import { readPdf } from "../src/importers/document/pdf/readPdf";
import { readWord } from "../src/importers/document/word/readWord";
import { importResume } from "../src/importers/importResume";
import { load, problemsOf } from "./content";
import { folderWith } from "./folders";

/** Every value that must stay behind has SECRET in it. */
export const LINKEDIN = {
  "Profile.csv": `First Name,Last Name,Maiden Name,Address,Birth Date,Headline,Summary,Industry,Zip Code,Geo Location,Twitter Handles,Websites,Instant Messengers
Inès,Marsh,SECRET,1 SECRET Row,SECRET 9,"Baker, cyclist",Bread and R&amp;D.  Mostly bread.,Food,SECRET,Lyon Area,[ines_m],"[OTHER:https://github.com/ines,PERSONAL:https://ines.test/a,b]",[SKYPE:SECRET]
`,
  "Positions.csv": `Company Name,Title,Description,Location,Started On,Finished On
"Crumb, Ltd.",Head Baker,"Ran the night shift: • Baked ""miche"" loaves. • Cut waste by 5*3*2 kg",Lyon,Mar 2021,
Mill,Helper,,,2017,Feb 2018
Mill,Helper,,,2017,Feb 2018
`,
  "Skills.csv": "Name\nSourdough\nC++\n",
  "Email Addresses.csv":
    "Email Address,Confirmed,Primary\nSECRET@ines.test,Yes,No\nhello@ines.test,Yes,Yes\n",
  "Recommendations_Received.csv": `First Name,Last Name,Company,Job Title,Text,Creation Date,Status
Tom,Reed,Mill,Miller,Never late.,"02/01/22, 9:00 AM",VISIBLE
SECRET,SECRET,Mill,Miller,SECRET,"02/01/22, 9:00 AM",PENDING
`,
  "PhoneNumbers.csv": "Extension,Number,Type\n,SECRET,Mobile\n",
  "messages.csv": 'FROM,CONTENT\nSECRET,"never closed',
};

export const REACTIVE = {
  basics: { name: "Inès Marsh", headline: "Baker", customFields: [] },
  sections: {
    experience: {
      visible: true,
      items: [
        { visible: true, company: "Crumb", date: "2019 to 2021", summary: "<p>Baked miche.</p>" },
        { visible: false, company: "SECRET" },
      ],
    },
  },
  metadata: { template: "onyx", notes: "<p>SECRET</p>" },
};

export const RENDER_CV = `cv:
  name: Inès Marsh # SECRET
  sections:
    experience:
      - { company: Crumb, position: Baker, date: 2021, summary: Baked miche., pay: SECRET }
`;

export function zipOf(files, { folder = "", compress = true } = {}) {
  const zip = new ZipFile();
  for (const [name, content] of Object.entries(files)) {
    zip.addBuffer(Buffer.from(content), folder + name, { compress });
  }
  zip.end();
  return buffer(zip.outputStream);
}

/** Imports one of these files, or their folder, and loads the result as a site. */
export async function imported(format, files, name = "") {
  const { resume, draft } = await importResume(join(folderWith(files), name), format);
  const yaml = Buffer.from(resume.bytes).toString();
  const photo = draft.photo && { [draft.photo.name]: draft.photo.bytes };
  const loaded = await load({ "resume.yaml": yaml, ...photo });
  return {
    yaml,
    resume: parse(yaml),
    report: importReport(draft, "a test").replace(/\s+/g, " "),
    site: loaded.content?.site,
    problems: problemsOf(loaded),
  };
}

/** Imports a PDF or a Word file without the command's second process. */
export async function importedDocument(bytes: Buffer) {
  const isPdf = String(bytes.subarray(0, 4)) === "%PDF";
  const text = await (isPdf ? readPdf(bytes, "node_modules/pdfjs-dist/cmaps") : readWord(bytes));
  const { resume, draft } = await importResume("", isPdf ? "pdf" : "word", text);
  const yaml = String(resume.bytes);
  const report = importReport(draft, "a test").replace(/\s+/g, " ");
  return { yaml, resume: parse(yaml), report, draft };
}
