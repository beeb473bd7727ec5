import type { Command } from "commander";
import { parsePort, readEnv } from "../environment";
import { printLine } from "../terminal";

export interface ListenOptions {
  port?: number;
  host?: string;
}

export function addListenOptions(command: Command): Command {
  return command
    .option("--port <N>", "the port; 0 takes any free one (default: PORT or 3000)", parsePort)
    .option("--host <H>", "the address to listen on (default: HOST or 127.0.0.1)");
}

export function listenAddress(options: ListenOptions): Required<ListenOptions> {
  return {
    host: options.host || readEnv("HOST") || "127.0.0.1",
    port: options.port ?? parsePort(readEnv("PORT") ?? "3000"),
  };
}

function browsableHost(host: string): string {
  if (host === "0.0.0.0" || host === "::") return "localhost";
  return host.includes(":") ? `[${host}]` : host;
}

export const siteUrl = (host: string, port: number, base: string) =>
  `http://${browsableHost(host)}:${port}${base}`;

export function announce(host: string, port: number, base: string): void {
  printLine(`Hompy is running at ${siteUrl(host, port, base)}/`);
}

const stops: (() => Promise<unknown>)[] = [];

/** Handlers stay installed, as npm delivers Ctrl+C twice. `exit` aborts pending geo lookups. */
export function stopOnSignal(stop: () => Promise<unknown>): void {
  // The wizard and its editor are two servers, and the process must wait for both.
  if (stops.push(stop) > 1) return;
  void new Promise((resolve) => process.on("SIGINT", resolve).on("SIGTERM", resolve))
    .then(() => Promise.all(stops.map((one) => one())))
    .then(() => process.exit(0));
}
