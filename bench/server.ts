// A real `hompy start` under load, in turn with a bare node:http server giving the same reply.
import { fork } from "node:child_process";
import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { cpus } from "node:os";
import { buffer } from "node:stream/consumers";
import { folderWith, removeFolders, SAMPLE_SITE } from "../test/folders";
import { startHompy } from "../test/hompy";
import { markIfMissed, median, residentMegabytes } from "./figures";
import { load } from "./load";

const ROUNDS = 5;
const ROUND_MS = 3000;
const MILLION = 1_000_000;
const TARGET = { visits: 0.45, page: 0.5, megabytes: 150, growth: 5 };
const HEADERS = {
  "User-Agent": "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 Chrome/140.0.0.0 Safari/537.36",
  "Accept-Encoding": "gzip, deflate, br",
  "Sec-Fetch-Site": "same-origin",
};

const grouped = (count: number) => Math.round(count).toLocaleString("en");

function wire(method: string, path: string, more = ""): string {
  const lines = Object.entries(HEADERS).map(([name, value]) => `${name}: ${value}\r\n`);
  const length = method === "POST" ? "Content-Length: 0\r\n" : "";
  return `${method} ${path} HTTP/1.1\r\nHost: 127.0.0.1\r\n${lines.join("")}${length}${more}\r\n`;
}

async function bareCopyOf(url: string) {
  const [reply] = await once(request(url, { headers: HEADERS }).end(), "response");
  const { date, connection, "keep-alive": _, ...headers } = (reply as IncomingMessage).headers;
  const child = fork("bench/bareServer.js", { serialization: "advanced", execArgv: [] });
  child.send({ headers, body: await buffer(reply) });
  const [{ port }] = await once(child, "message");
  return { url: `http://127.0.0.1:${port}`, stop: () => child.kill() };
}

async function withHompy<Result>(
  env: Record<string, string>,
  work: (server: Awaited<ReturnType<typeof startHompy>>) => Promise<Result>,
) {
  const server = await startHompy([SAMPLE_SITE, "--data", folderWith()], { env });
  return work(server).finally(() => server.stop());
}

async function expectTotal(url: string, answered: number): Promise<void> {
  const { totalVisits } = await (await fetch(`${url}/api/visits`)).json();
  if (totalVisits !== answered) throw new Error(`${answered} answered, but ${totalVisits} stored.`);
}

function rateRow(method: string, path: string, target: number): Promise<string> {
  return withHompy({ HOMPY_VISITS_PER_MINUTE: "0" }, async (hompy) => {
    const bare = await bareCopyOf(hompy.url + path);
    const bytes = wire(method, path);
    const run = (url: string) => {
      const end = performance.now() + ROUND_MS;
      return load({ url, request: () => bytes, isDone: () => performance.now() > end });
    };
    const all = [];
    for (let round = 0; round <= ROUNDS; round++) {
      all.push({ own: await run(hompy.url), floor: await run(bare.url) });
    }
    bare.stop();
    const answered = all.reduce((sum, { own }) => sum + own.answered, 0);
    await expectTotal(hompy.url, method === "POST" ? answered : 0);
    // The first round warms both up.
    const rounds = all.slice(1);
    const ratio = median(rounds, ({ own, floor }) => own.perSecond / floor.perSecond);
    const memory = residentMegabytes(hompy.pid);
    return [
      `| \`${method} ${path}\``,
      grouped(median(rounds, ({ own }) => own.perSecond)),
      grouped(median(rounds, ({ floor }) => floor.perSecond)),
      markIfMissed(`${ratio.toFixed(2)}×`, ratio >= target),
      `${markIfMissed(`${memory.toFixed(0)} MB`, memory < TARGET.megabytes)} |`,
    ].join(" | ");
  });
}

/** Each from an address of its own and with a place, so that the limiter and the tally fill up. */
function millionVisits(): Promise<string> {
  return withHompy({ HOMPY_TRUST_PROXY: "loopback,cloudflare" }, async ({ url, pid }) => {
    const visit = (n: number) =>
      wire(
        "POST",
        "/api/visits",
        `CF-Connecting-IP: 11.${n >> 16}.${(n >> 8) & 255}.${n & 255}\r\nCF-IPCity: City ${n % 500}\r\nCF-IPCountry: KR\r\n`,
      );
    const steps: { perSecond: number; megabytes: number }[] = [];
    for (let done = 0; done < MILLION; done += MILLION / 10) {
      const isDone = (sent: number) => sent === MILLION / 10;
      const { perSecond } = await load({ url, request: (n) => visit(done + n), isDone });
      steps.push({ perSecond, megabytes: residentMegabytes(pid) });
    }
    await expectTotal(url, MILLION);
    const sizes = steps.map(({ megabytes }) => megabytes);
    const [early, late] = [Math.max(...sizes.slice(0, 5)), Math.max(...sizes.slice(5))];
    const isMet = late < TARGET.megabytes && late - early < TARGET.growth;
    const listed = markIfMissed(`${sizes.map((size) => size.toFixed(0)).join(", ")} MB`, isMet);
    const rate = grouped(median(steps, ({ perSecond }) => perSecond));
    return `A million visits, at ${rate} a second. Resident after each 100,000: ${listed}.`;
  });
}

try {
  console.log(`Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0]?.model}

| Request | Hompy, a second | Bare, a second | Ratio | Resident |
|---|---|---|---|---|`);
  console.log(await rateRow("POST", "/api/visits", TARGET.visits));
  console.log(await rateRow("GET", "/portfolio", TARGET.page));
  console.log(`\n${await millionVisits()}`);
} finally {
  removeFolders();
}
