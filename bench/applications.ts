// Whole `hompy resume` processes: one application against twenty, in each format.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { RESUME_FORMATS } from "../src/model/resume/design";
import { folderWith, SAMPLE_SITE, sampleWith } from "../test/folders";
import { runHompy } from "../test/hompy";
import { markIfMissed, median } from "./figures";

const RUNS = 5;
const COUNT = 20;
const TARGET = 3;

/** Each has its own text and projects, half are in each style, and all need the ladder. */
function siteWithApplications(): string {
  const { projects } = JSON.parse(readFileSync(join(SAMPLE_SITE, "resume.json"), "utf8"));
  const names: string[] = projects.map(({ name }: { name: string }) => name);
  const applications = Array.from({ length: COUNT }, (_, index) => [
    `applications/company-${index}.json`,
    {
      label: `Engineer for team ${index}`,
      summary: `I would bring ${names[index % names.length]} to company ${index}.`,
      projects: [...names, ...names].slice(index % names.length).slice(0, 11),
      pdf: { pages: 1, style: index % 2 ? "serif" : "sans" },
    },
  ]);
  return sampleWith(Object.fromEntries(applications));
}

function secondsOf(args: string[]): number {
  const started = performance.now();
  const { status, stderr } = runHompy(["resume", ...args]);
  if (status !== 0 || stderr) throw new Error(stderr);
  return (performance.now() - started) / 1000;
}

export function applicationFigures(): void {
  const [site, out] = [siteWithApplications(), folderWith()];
  const rows = RESUME_FORMATS.map((format) => {
    const args = [join(out, `resume.${format}`), site];
    const rounds = Array.from({ length: RUNS }, () => ({
      one: secondsOf([...args, "--for", "company-0"]),
      all: secondsOf([...args, "--all"]),
    }));
    const [one, all] = [median(rounds, (run) => run.one), median(rounds, (run) => run.all)];
    const ratio = markIfMissed(`${(all / one).toFixed(2)}×`, all / one < TARGET);
    return `| .${format} | ${one.toFixed(2)} s | ${all.toFixed(2)} s | ${ratio} |`;
  });
  console.log(
    `\n| Format | One application | Twenty | Against one |\n|---|---|---|---|\n${rows.join("\n")}`,
  );
}
