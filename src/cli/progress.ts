import type { Progress } from "../model/problems";

/** A shorter build says nothing. */
const QUIET_MS = 2000;
const INTERVAL_MS = { terminal: 100, log: 5000 };

/** A terminal's line is rewritten and then cleared. A log gets a line now and then. */
export function progressPrinter(): Progress {
  const { isTTY } = process.stdout;
  let dueAt = performance.now() + QUIET_MS;
  let isShown = false;
  return (what, done, total) => {
    if (done === total && isShown && isTTY) process.stdout.write("\r\x1b[K");
    if (done === total || performance.now() < dueAt) return;
    dueAt = performance.now() + (isTTY ? INTERVAL_MS.terminal : INTERVAL_MS.log);
    isShown = true;
    const line = `${what}: ${done.toLocaleString("en")} of ${total.toLocaleString("en")}`;
    process.stdout.write(isTTY ? `\r\x1b[K${line}` : `${line}\n`);
  };
}
