// What each kind of embed adds to a whole `hompy build`, for a small input and a large one.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { folderWith } from "../test/folders";
import { castOf, media } from "../test/work";
import { median } from "./figures";
import { timedBuild } from "./timedBuild";

const RUNS = 5;

const times = <Item>(count: number, make: (index: number) => Item) =>
  Array.from({ length: count }, (_, index) => make(index));

function siteWith(post: string, files: object = {}, app?: string): string {
  return folderWith({
    "resume.json": { basics: { name: "Ada" }, projects: [{ name: "Dial", featured: true, app }] },
    "hompy.yaml": "diary: posts",
    "posts/2024-01-01-a.md": post,
    ...files,
  });
}

function recording(lines: number): string {
  const events = times(lines, (at) => [
    at / 50,
    "o",
    `\x1b[3${at % 8}mtest ${at}\x1b[0m ${"ok ".repeat(at % 20)}\r\n`,
  ]);
  return siteWith("![](a.cast)", {
    "posts/a.cast": castOf(events, { version: 2, width: 100, height: 30 }),
  });
}

function diagrams(count: number, arrows: number): string {
  const lines = (seed: number) =>
    times(arrows, (at) => `n${at >> 1} --> n${at + 1}[Step ${seed}.${at}]`);
  return siteWith(
    times(count, (seed) => ["```mermaid\ngraph TD", ...lines(seed), "```\n"].join("\n")).join("\n"),
  );
}

function demo(count: number): string {
  const scripts = times(count, (at) => [
    `demo/${at}.js`,
    `export default "${at} ".repeat(9);`.repeat(300),
  ]);
  return siteWith("Text", { "demo/index.html": "<p>Hi", ...Object.fromEntries(scripts) }, "demo");
}

export function embedFigures(): void {
  const sites = Object.entries({
    "A post with none of these": siteWith("Text"),
    "A short video": siteWith("![](a.mov)", { "posts/a.mov": media("phone.mov") }),
    "A recording of 50 lines": recording(50),
    "A recording of 30,000 lines, in 10 minutes": recording(30_000),
    "A flowchart of 10 arrows": diagrams(1, 10),
    "50 flowcharts of 20 arrows": diagrams(50, 20),
    "A flowchart of 150 arrows": diagrams(1, 150),
    "An app of 5 files": demo(5),
    "An app of 2,000 files, in 18 MB": demo(2000),
  });
  const rounds = times(RUNS, () =>
    sites.map(([, folder]) => {
      rmSync(join(folder, ".hompy"), { recursive: true, force: true });
      return { first: timedBuild(folder).seconds, next: timedBuild(folder).seconds };
    }),
  );
  const rows = sites.map(([name], index) => {
    const runs = rounds.flatMap((round) => round[index] ?? []);
    const [first, next] = [median(runs, (run) => run.first), median(runs, (run) => run.next)];
    return `| ${name} | ${first.toFixed(2)} s | ${next.toFixed(2)} s |`;
  });
  console.log(`\n| Site | First build | The next |\n|---|---|---|\n${rows.join("\n")}`);
}
