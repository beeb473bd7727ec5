// Each command that reads a site, as a whole process, on a small site and a large one.
import { join } from "node:path";
import { DELUXE_SITE, folderWith, withDesktop } from "../test/folders";
import { runHompy, startHompy } from "../test/hompy";
import { markIfMissed, median } from "./figures";
import { withManyPosts } from "./manyPosts";
import { timedBuild } from "./timedBuild";

const RUNS = 5;
const START_TARGET = 1.2;

async function secondsOf(work: () => unknown): Promise<number> {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}

const timedRun = (...args: string[]) =>
  secondsOf(() => {
    const { status, stderr } = runHompy(args, { timeout: 0 });
    if (status !== 0) throw new Error(stderr);
  });

/** Until the whole of the first page has come. */
async function timedServer(site: string, command: "start" | "dev"): Promise<number> {
  let stop: (() => unknown) | undefined;
  const seconds = await secondsOf(async () => {
    const server = await startHompy([site], { command });
    stop = server.stop;
    await (await fetch(server.url, { headers: { "accept-encoding": "br" } })).text();
  });
  await stop?.();
  return seconds;
}

export async function commandFigures(): Promise<void> {
  console.log(
    "| Site | First `build` | `build` | `start` | `start` ÷ `build` | `dev` | `check` | `resume` |",
  );
  console.log(`${"|---".repeat(8)}|`);
  for (const [name, site] of [
    ["The deluxe example", withDesktop(DELUXE_SITE, true)],
    ["With 1,000 posts", withManyPosts(1000)],
  ] as const) {
    const first = timedBuild(site).seconds;
    await timedServer(site, "dev");
    const rounds: Record<"build" | "start" | "dev" | "check" | "resume", number>[] = [];
    for (let run = 0; run < RUNS; run++) {
      rounds.push({
        build: timedBuild(site).seconds,
        start: await timedServer(site, "start"),
        dev: await timedServer(site, "dev"),
        check: await timedRun("check", site),
        resume: await timedRun("resume", join(folderWith(), "resume.pdf"), site),
      });
    }
    const time = (command: keyof (typeof rounds)[number]) =>
      `${median(rounds, (round) => round[command]).toFixed(2)} s`;
    const ratio = median(rounds, ({ start, build }) => start / build);
    const cells = [
      ...[name, `${first.toFixed(1)} s`, time("build"), time("start")],
      markIfMissed(`${ratio.toFixed(2)}×`, ratio <= START_TARGET),
      ...[time("dev"), time("check"), time("resume")],
    ];
    console.log(`| ${cells.join(" | ")} |`);
  }
}
