import { describe, expect, test } from "vitest";
import { HEAD, importedPdf, jobsOf } from "../../../test/importedPdf";

test("a birth date beside a name that is set like a heading is withheld", async () => {
  const rest =
    "\ngaram@han.test\n# 학력\n바다대학교\n# 기술\nTypeScript, Python, Kotlin, PostgreSQL, Kubernetes";
  const { resume, yaml } = await importedPdf(`# 한 가 람 (1987.01.12)${rest}`);
  expect(resume.basics.name).toBe("한가람");
  expect(
    yaml + (await importedPdf(`## 한가람\n개발자\n# 비고 (1987.01.12)${rest}`)).yaml,
  ).not.toContain("1987");
});

describe("private details are reported by their kind, and written nowhere", () => {
  test.each([
    ["Born on 3 March 1987", "a birth date"],
    ["03/03/1987", "a birth date"],
    ["DOB⇥3 March 1987", "a birth date"],
    ["1987 Secret Ave, Apt 4, Portland, OR 97201", "a street address"],
    ["Flat 1987, Secret Colony, Pune, India", "a street address"],
    ["Address: Secret House, Little Wallop", "a street address"],
    ["Secretstraße 1987 | 10115 Berlin", "a postcode; a street address"],
    ["87, vil. secret, near the old mill, block north, M.P. 461000", "a street address"],
    ["Secretgatan 1987", "a line with a number, which may be an address"],
    ["Marital status: Secret", "a personal detail"],
    ["Sex F | Nationality Secret", "a personal detail"],
    ["Community⇥Secret\nPlace of Issue : Secret", "a personal detail"],
    ["Civil Status: Secret", "a personal detail"],
    ["# Interests\nBlood group: Secret\nAadhaar No: 1987", "a personal detail"],
    ["Portland, OR 19870", "a postcode"],
    ["Emergency contact: 503 555 1987", "a personal detail"],
    ["비상연락처⇥010-5555-1987 (모)", "a personal detail"],
    ["# Interests\n• Date of Birth - 22-August-1987", "a birth date"],
    ["# Interests\nFather Name – Secret", "a personal detail"],
    ["# Personnel Details\nBlood group Secret", 'the section "Personnel Details"'],
    ["Map{https://maps.example.com/?q=Secret+1987}", "a link to a map"],
    [
      "# Summary\nI was born on March 3, 1987 and live at 87 Secret Lane, by the sea.",
      "a birth date; a street address",
    ],
    ["# Personal Details\nFather: Secret\nBlood group 1987", 'the section "Personal Details"'],
    ["# Interests\nDate.Of.Birth⇥12.06.1987", "a birth date"],
    [
      "7-1987\nsecret,hill\nsecret post,",
      "a line with a number, which may be an address; a street",
    ],
    ["Secret(Taluk)-619870.", "a street address"],
    ["# References\nDr. Secret\nsecret@mill.test", 'the section "References"'],
  ])("%j", async (lines, kind) => {
    const { yaml, report, resume } = await importedPdf(`${HEAD}${lines}\n# Skills\nC, Rust`);
    expect(report).toContain(`Private: ${kind}`);
    expect(yaml + report).not.toMatch(/secret|1987/i);
    expect(resume.skills).toEqual([{ keywords: ["C", "Rust"] }]);
  });

  const SECTIONS = "# Education\n*Bay University⇥2020\n# Skills\nC, Rust\n# Languages\nFrench\n";

  test.each([
    "# Address\nSecret House, Little Wallop",
    "# Date / Place of birth\n03.03.1987\nSecret",
    "# Nationality\nSecret",
    "# 생년월일\n1987.03.03",
    "# Passport details\nNo. K1987123",
    "# Nationality - Secret\nA long story",
    "# 7 Secret Lane\nA long story",
    "# Details\nFlat 1987, Secret Colony, Pune\n03/03/1987",
    "# Personal Profile\nGender: Secret\nFather's name Secret",
    "# About me\nFlat 1987, Secret Colony, Pune\n03/03/1987",
    "# About me\n619870",
    "# Additional information\nDate of birth 03/03/1987\nNationality Secret",
  ])("under or in a heading: %j", async (lines) => {
    const { yaml, report, resume } = await importedPdf(HEAD + SECTIONS + lines);
    expect(report).toContain("Private: ");
    expect(yaml + report).not.toMatch(/secret|1987/i);
    expect(resume.skills).toEqual([{ keywords: ["C", "Rust"] }]);
  });

  test("in a table whose colons have a column of their own", async () => {
    const rows = "# Interests\nSailing\nReligion⇥:\nSecret\n";
    const { yaml } = await importedPdf(HEAD + SECTIONS + rows);
    expect(yaml).toContain("Sailing");
    expect(yaml).not.toMatch(/secret/i);
  });

  test.each(["Secretgatan 1987\n503 555 0100", "Flat 4, Secret Colony, Pune\n03/03/1987"])(
    "after jobs that have no heading: %j",
    async (lines) => {
      const jobs = "*Engineer, Crumb⇥2020 – 2021\n• Baked\n*Developer, Mill⇥2018 – 2019\n• Milled";
      const { yaml, report } = await importedPdf(`${HEAD}${jobs}\n${lines}\n${SECTIONS}`);
      expect(report).toContain("Private: ");
      expect(yaml + report).not.toMatch(/secret|1987/i);
    },
  );

  test("but a personal profile in prose is the summary", async () => {
    const prose = "I have baked for 12 years, and I like to work with a small team.";
    const { resume } = await importedPdf(`${HEAD}# Personal Profile\n${prose}\n${SECTIONS}`);
    expect(resume.basics.summary).toBe(prose);
  });

  test("and prose stays, after a detail or with a word that ends like a Korean road", async () => {
    const lines = [
      "4 개월의 노력, 3 가지 프로젝트로 실현",
      "나이: 27",
      "빵을 굽고 있습니다.",
      "실행력으로 극복",
    ];
    const { resume } = await importedPdf(`${HEAD}# 자기소개\n${lines.join("\n\n")}\n${SECTIONS}`);
    expect(resume.basics.summary.split("\n\n")).toEqual(lines.toSpliced(1, 1));
  });

  test("but words that only look like them stay", async () => {
    const bullets = [
      "Won the 2020 Wall Street Hackathon",
      "Gender bias in hiring was the subject",
      "Fixed 3 bugs, address (IPv6) parsing among them",
    ];
    const [job] = await jobsOf(`*Engineer, Crumb⇥2020\n• ${bullets.join("\n• ")}`);
    expect(job.highlights).toEqual(bullets);
  });
});
