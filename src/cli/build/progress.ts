import type { Progress } from "../../model/build/problems";
import { formatCount } from "../../model/text/pluralize";

/** A build shorter than this prints no progress. */
const QUIET_MS = 2000;
const INTERVAL_MS = { terminal: 100, log: 5000 };

/** On a TTY, rewrites one line and then clears it. Otherwise, prints a line periodically. */
export function progressPrinter(): Progress {
  const { isTTY } = process.stdout;
  let dueAt = performance.now() + QUIET_MS;
  let isShown = false;
  return (what, done, total) => {
    if (done === total && isShown && isTTY) process.stdout.write("\r\x1b[K");
    if (done === total || performance.now() < dueAt) return;
    dueAt = performance.now() + (isTTY ? INTERVAL_MS.terminal : INTERVAL_MS.log);
    isShown = true;
    const line = `${what}: ${formatCount(done)} of ${formatCount(total)}`;
    process.stdout.write(isTTY ? `\r\x1b[K${line}` : `${line}\n`);
  };
}
