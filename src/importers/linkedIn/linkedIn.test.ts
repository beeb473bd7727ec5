import { afterAll, expect, test } from "vitest";
import { removeFolders } from "../../../test/folders";
import { imported, LINKEDIN, zipOf } from "../../../test/imports";

afterAll(removeFolders);

const fromFolder = (files) => imported("linkedIn", { ...LINKEDIN, ...files });
const fromZip = async (zip) => imported("linkedIn", { "a.zip.zip": await zip }, "a.zip.zip");
const changed = (change) =>
  Object.fromEntries(Object.entries(LINKEDIN).map(([name, text]) => change(name, text)));

test("the profile comes over, and what is private is named without its value", async () => {
  const { resume, yaml, report, problems } = await fromFolder();
  expect(resume).toEqual({
    basics: {
      name: "Inès Marsh",
      label: "Baker, cyclist",
      email: "hello@ines.test",
      url: "https://ines.test/a,b",
      location: { city: "Lyon Area" },
      summary: "Bread and R&D.\n\nMostly bread.",
      profiles: [{ url: "https://github.com/ines" }, { network: "X", username: "ines_m" }],
    },
    work: [
      {
        name: "Crumb, Ltd.",
        position: "Head Baker",
        location: "Lyon",
        startDate: "2021-03",
        summary: "Ran the night shift:",
        highlights: ['Baked "miche" loaves.', "Cut waste by 5*3*2 kg"],
      },
      { name: "Mill", position: "Helper", startDate: "2017", endDate: "2018-02" },
    ],
    skills: [{ name: "Sourdough" }, { name: "C++" }],
    references: [{ name: "Tom Reed, Miller, Mill", reference: "Never late." }],
  });
  expect(problems).toEqual([]);
  expect(yaml + report).not.toContain("SECRET");
  expect(report).toContain("profiles 2, work 2, skills 2, references 1");
  expect(report).toMatch(/a recommendation.*birth date.*phone numbers.*"Industry".*There twice/);
});

test("the other files are read by their headers, in any order and under older names", async () => {
  const { resume, report, problems } = await fromFolder({
    "Profile.csv": "Last Name,First Name\n김,민수",
    "Education.csv": "End Date,School Name,Start Date,Activities\n2016,Lycée,,Chess",
    "Projects.csv": "Title,Start Date,End Date\nOven,May 2020,May 2020",
    "Certifications.csv": "Name,Started On,Finished On,License Number\nHACCP,2020,2025,SECRET",
    "Honors.csv": 'Title,Issuer,Issue Date\nGold,Guild,"Apr 3, 2023"',
    "Patents.csv": "Title,Issuer,Issued On,Filed On\nPeel,FR,2022,2020",
    "Organizations.csv": "Name,Position\nGuild,Chair\nVelo,",
    "Courses.csv": "Name,Number\nYeast,",
  });
  expect(resume).toMatchObject({
    basics: { name: "김민수" },
    education: [{ institution: "Lycée", endDate: "2016", summary: "Activities: Chess" }],
    projects: [{ name: "Oven", startDate: "2020-05", endDate: "2020-05" }],
    awards: [{ title: "Gold", awarder: "Guild", date: "2023-04" }],
    customSections: [
      { title: "Patents", entries: [{ name: "Peel", subtitle: "FR", endDate: "2022" }] },
      { title: "Organizations", entries: [{ name: "Guild", subtitle: "Chair" }, { name: "Velo" }] },
    ],
  });
  expect(resume.certificates).toEqual([{ name: "HACCP", date: "2020" }]);
  expect(resume.skills.at(-1)).toEqual({ name: "Courses", keywords: ["Yeast"] });
  expect(report).toMatch(/licence number.*expiry date.*"Filed On" in Patents.csv/);
  expect(problems).toEqual([]);
});

test.each([
  ["a zip", () => fromZip(zipOf(LINKEDIN))],
  ["a zip with a folder", () => fromZip(zipOf(LINKEDIN, { folder: "Export/", compress: false }))],
  [
    "a zip from a Mac, with a file past every limit that is not needed",
    () =>
      fromZip(
        zipOf({
          "__MACOSX/a/._Profile.csv": "junk",
          "__MACOSX/Profile.csv": "junk",
          ...changed((name, text) => [`a/${name}`, text]),
          "a/Connections.csv": Buffer.alloc(20_000_000),
        }),
      ),
  ],
  [
    "a folder in a folder",
    () =>
      imported(
        "linkedIn",
        changed((name, text) => [`a/${name}`, text]),
      ),
  ],
  ["its Profile.csv", () => imported("linkedIn", LINKEDIN, "Profile.csv")],
  [
    "UTF-16 with CRLF, notes above the header and other file names",
    () =>
      imported(
        "linkedIn",
        changed((name, text) => [
          name.toUpperCase().replace("_", " "),
          Buffer.from(`\uFEFFNotes:\n\n${text}`.replaceAll("\n", "\r\n"), "utf16le"),
        ]),
      ),
  ],
  [
    "what a spreadsheet saves",
    () =>
      fromFolder({
        "Positions.csv": `Company Name;Title;Description;Location;Started On;Finished On
Crumb, Ltd.;Head Baker;"Ran the night shift: • Baked ""miche"" loaves. • Cut waste by 5*3*2 kg";Lyon;Mar-21;
Mill;Helper;;;2017;Feb-18
;;;;;`,
      }),
  ],
])("%s gives the same resume", async (_, run) => {
  expect((await run()).yaml).toBe((await fromFolder()).yaml);
});

/** A zip of one Profile.csv, with its central directory entry changed. */
async function tampered(change, text = LINKEDIN["Profile.csv"]) {
  const zip = await zipOf({ "Profile.csv": text });
  change(zip.subarray(zip.lastIndexOf("PK\x01\x02")));
  return zip;
}
const bomb = "a".repeat(30_000_000);

test.each([
  ["a file past the limit", () => tampered(() => {}, bomb), "larger than the limit of 2 MB"],
  ["a size that lies", () => tampered((one) => one.writeUInt32LE(9, 24), bomb), "too many bytes"],
  ["a wrong checksum", () => tampered((one) => one.writeUInt32LE(1, 16)), "fails its checksum"],
  ["a password", () => tampered((one) => one.writeUInt16LE(1, 8)), "encrypted"],
  ["another method", () => tampered((one) => one.writeUInt16LE(14, 10)), "compressed in a way"],
  [
    "too many files",
    () => tampered((one) => one.writeUInt16LE(30_000, one.length - 12)),
    "limit of 20,000 files",
  ],
  ["its end missing", async () => (await zipOf(LINKEDIN)).subarray(0, 400), "cut short"],
  ["no profile", () => zipOf({ "messages.csv": "" }), "no Profile.csv"],
  ["a zip inside", () => zipOf({ "inner.zip": "" }), "holds another zip"],
  ["two exports", () => zipOf({ "a/Profile.csv": "", "b/Profile.csv": "" }), "more than one"],
])("a zip with %s is refused", async (_, zip, cause) => {
  await expect(fromZip(zip())).rejects.toThrow(cause);
});

test.each([
  ["Profile.csv", "First Name,Headline\n", "no row under its header"],
  ["Profile.csv", "First Name,Address,Headline\nA,1,SECRET,Baker", "more cells than the header"],
  ["Positions.csv", 'Company Name,Title\nMill,"SECRET', "A quote is never closed"],
  ["Positions.csv", "Company Name,Started On\nMill,2017", 'no column "Finished On"'],
  ["Skills.csv", "Compétence\nPain", 'no column "Name"'],
  ["Skills.csv", Buffer.from("Name\nPâte", "latin1"), "neither UTF-8 nor UTF-16"],
  ["Skills.csv", `Name${"\nPain".repeat(2001)}`, "limit of 2,000 rows"],
])("a faulty %s is refused, case %#", async (name, text, cause) => {
  const { message } = await fromFolder({ [name]: text }).catch((error) => error);
  expect(message).toMatch(new RegExp(`^${name}.*${cause}`));
  expect(message).not.toContain("SECRET");
});
