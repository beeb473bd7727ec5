import { execFile, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

const BIN = fileURLToPath(new URL("../bin/hompy.js", import.meta.url));
const BUILD_CACHE = new URL("buildCache.js", import.meta.url);

interface Options {
  env?: Record<string, string>;
  cwd?: string;
  bin?: string;
  timeout?: number;
  command?: "start" | "dev" | "setup";
  /** A program and its arguments that run Node, such as prlimit. */
  launcher?: string[];
}

function environment(extra: Options["env"]) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(HOMPY_|PORT$|HOST$)/.test(name),
  );
  return {
    ...Object.fromEntries(inherited),
    TZ: "America/Los_Angeles",
    HOMPY_GEO_URL: "off",
    ...(process.env.TEST_BUILD_CACHE && { NODE_OPTIONS: `--import=${BUILD_CACHE}` }),
    ...extra,
  };
}

export function runHompy(
  args: string[],
  { env, cwd, bin = BIN, timeout = 60_000, launcher = [] }: Options = {},
) {
  const options = { env: environment(env), cwd, encoding: "utf8", timeout } as const;
  const [program = "", ...rest] = [...launcher, process.execPath, bin, ...args];
  return spawnSync(program, rest, options);
}

/** Lets the test go on meanwhile. Rejects unless the command succeeds. */
export function runHompyAsync(args: string[], { env, cwd }: Options = {}) {
  return promisify(execFile)(process.execPath, [BIN, ...args], { env: environment(env), cwd });
}

/** A real `hompy start`, `dev` or `setup`, on a free port unless `args` or `env` names one. */
export async function startHompy(
  args: string[],
  { env, cwd, bin = BIN, command = "start" }: Options = {},
) {
  const options = { env: environment({ PORT: "0", ...env }), cwd };
  const child = spawn(process.execPath, [bin, command, ...args], options);
  const exited = once(child, "exit");
  let output = "";
  const url = await new Promise<string>((resolve, reject) => {
    const read = (text: string) => {
      output += text;
      const found = /(?:running at|Setup:) (\S+)\/\n/.exec(output);
      if (found?.[1]) resolve(found[1]);
    };
    child.stdout.setEncoding("utf8").on("data", read);
    child.stderr.setEncoding("utf8").on("data", read);
    exited.then(() => reject(new Error(`hompy ${command} ended:\n${output}`)));
  });
  return {
    url,
    editorUrl: /^Editor: (\S+)\/$/m.exec(output)?.[1] ?? "",
    pid: child.pid,
    output: () => output,
    async stop(signal: NodeJS.Signals = "SIGTERM") {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}
