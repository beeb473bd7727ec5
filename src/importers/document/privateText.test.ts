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
    ["# References\nDr. Secret\nsecret@mill.test", 'the section "References"'],
  ])("%j", async (lines, kind) => {
    const { yaml, report, resume } = await importedPdf(`${HEAD}${lines}\n# Skills\nC, Rust`);
    expect(report).toContain(`Private: ${kind}`);
    expect(yaml + report).not.toMatch(/secret|1987/i);
    expect(resume.skills).toEqual([{ keywords: ["C", "Rust"] }]);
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
