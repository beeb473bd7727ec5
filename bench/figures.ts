import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { brotliCompressSync } from "node:zlib";

export function median<Run>(runs: Run[], figure: (run: Run) => number): number {
  return runs.map(figure).sort((a, b) => a - b)[Math.floor(runs.length / 2)] ?? Number.NaN;
}

export function markIfMissed(figure: string, isMet: boolean): string {
  return isMet ? figure : `${figure} (missed)`;
}

export function residentMegabytes(pid: number | undefined): number {
  return (Number(execFileSync("ps", ["-o", "rss=", "-p", `${pid}`])) * 1024) / 1e6;
}

export const kB = (bytes: number) => `${(bytes / 1000).toFixed(1)} kB`;

export async function compressedBytes(url: string): Promise<number> {
  const response = await fetch(url, { headers: { "accept-encoding": "br" } });
  await response.body?.cancel();
  return Number(response.headers.get("content-length"));
}

/** Waits until the server has a page at Brotli's best, as it has for every visitor but the first. */
export async function untilBestCompressed(url: string): Promise<void> {
  const best = brotliCompressSync(await (await fetch(url)).arrayBuffer()).length;
  for (let tries = 0; (await compressedBytes(url)) > best * 1.005; tries++) {
    if (tries === 200) throw new Error(`${url} is never sent at Brotli's best quality.`);
    await sleep(100);
  }
}

/** Runs the parts that the command line names, or else all of them. */
export async function runParts(parts: Record<string, () => unknown>): Promise<void> {
  const named = process.argv.slice(2);
  for (const name of named.length > 0 ? named : Object.keys(parts)) {
    const part = parts[name];
    if (!part)
      throw new Error(`There is no part "${name}". There are: ${Object.keys(parts).join(", ")}.`);
    console.log(`\n## ${name}\n`);
    await part();
  }
}
