import { readFileSync } from "node:fs";
import { join } from "node:path";
import { SAMPLE_SITE, sampleWith } from "../test/folders";
import { seededIntegers } from "../test/random";

const [PROJECTS, WORDS] = [50, 600];

/** The sample with 50 more projects of 600 words, drawn from its own words in a seeded order. */
export function sampleWithLongProjects(): string {
  const text = readFileSync(join(SAMPLE_SITE, "resume.json"), "utf8");
  const vocabulary = [...new Set(text.match(/\b[a-z]{2,}\b/g))];
  const next = seededIntegers(1);
  const word = () => vocabulary[next() % vocabulary.length];
  const projects = Array.from({ length: PROJECTS }, (_, index) => ({
    name: `Long project ${index + 1}`,
    description: Array.from({ length: WORDS }, word).join(" "),
  }));
  const resume = JSON.parse(text);
  return sampleWith({ "resume.json": { ...resume, projects: [...resume.projects, ...projects] } });
}
