// Whole `hompy build` processes: the sample, a resume ten times its size, each command, applications, embeds, and large sites.
import { readFileSync, statSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { removeFolders, SAMPLE_SITE, sampleWith } from "../test/folders";
import { applicationFigures } from "./applications";
import { commandFigures } from "./commands";
import { embedFigures } from "./embeds";
import { markIfMissed, median, runParts } from "./figures";
import { photoFigures, postFigures } from "./largeSite";
import { timedBuild } from "./timedBuild";

const RUNS = 7;
const TARGET = { seconds: 2, megabytes: 300, growth: 3 };

/** Shifts every letter, so that no copy shares a word with another and no cache flatters it. */
function shiftLetters(value: unknown, shift: number): unknown {
  if (Array.isArray(value)) return value.map((item) => shiftLetters(item, shift));
  if (typeof value === "object" && value !== null) {
    const entries = Object.entries(value).map(([key, item]) => [key, shiftLetters(item, shift)]);
    return Object.fromEntries(entries);
  }
  if (typeof value !== "string" || value.startsWith("https:")) return value;
  return value.replace(/[a-z]/g, (letter) =>
    String.fromCharCode(97 + ((letter.charCodeAt(0) - 97 + shift) % 26)),
  );
}

function tenfoldSite(): string {
  const { basics, ...sections } = JSON.parse(
    readFileSync(join(SAMPLE_SITE, "resume.json"), "utf8"),
  );
  const copies = (value: unknown) =>
    Array.from({ length: 10 }, (_, shift) => shiftLetters(value, shift));
  const grown = Object.entries(sections).map(([key, entries]) => [key, copies(entries).flat()]);
  const summary = copies(basics.summary).join("\n");
  const settings = readFileSync(join(SAMPLE_SITE, "hompy.yaml"), "utf8");
  return sampleWith({
    "resume.json": { basics: { ...basics, summary }, ...Object.fromEntries(grown) },
    // With no list of sections, the mobile page has them all.
    "hompy.yaml": settings.replace(/^mobileSections:.*/ms, ""),
  });
}

function sampleFigures(): void {
  const folders = [SAMPLE_SITE, tenfoldSite()];
  const rounds = Array.from({ length: RUNS }, () => folders.map(timedBuild));
  const [sample, tenfold] = folders.map((folder, index) => {
    const runs = rounds.flatMap((round) => round[index] ?? []);
    return {
      size: `${(statSync(join(folder, "resume.json")).size / 1000).toFixed(0)} kB`,
      seconds: median(runs, (run) => run.seconds),
      megabytes: Math.max(...runs.map((run) => run.megabytes)),
    };
  });
  if (!sample || !tenfold) throw new Error("Both sites must be measured.");
  const growth = tenfold.seconds / sample.seconds;
  const time = markIfMissed(`${sample.seconds.toFixed(2)} s`, sample.seconds < TARGET.seconds);
  const memory = markIfMissed(
    `${sample.megabytes.toFixed(0)} MB`,
    sample.megabytes < TARGET.megabytes,
  );
  const ratio = markIfMissed(`${growth.toFixed(2)}×`, growth < TARGET.growth);
  console.log(`| Site | Resume | Time | Against the sample | Peak memory |
|---|---|---|---|---|
| The sample | ${sample.size} | ${time} | | ${memory} |
| Ten times the resume | ${tenfold.size} | ${tenfold.seconds.toFixed(2)} s | ${ratio} | ${tenfold.megabytes.toFixed(0)} MB |`);
}

try {
  console.log(`Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0]?.model}`);
  await runParts({
    sample: sampleFigures,
    commands: commandFigures,
    applications: applicationFigures,
    embeds: embedFigures,
    posts: postFigures,
    photos: photoFigures,
  });
} finally {
  removeFolders();
}
