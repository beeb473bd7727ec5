import { createServer, type RequestListener } from "node:http";
import { resolve } from "node:path";
import { Command } from "commander";
import { parsePort } from "../../src/cli/environment.ts";
import type { ListenOptions } from "../../src/cli/serve/serving.ts";
import { createRunner } from "./runner.ts";
import { sourceBuilder } from "./sourceBuilder.ts";
import { sourceListener } from "./sourceListener.ts";
import { createVite } from "./vite.ts";

async function serve(directory: string, port: number | undefined): Promise<void> {
  const server = createServer();
  const vite = await createVite(server, (file) => builder.onChange(file));
  const runner = createRunner(vite.environments.ssr);
  const builder = sourceBuilder(vite.environments.ssr, runner, async () => (await started).build());

  const inFrontOf = (site: RequestListener) =>
    server.on(
      "request",
      sourceListener(vite, async (request, response) => {
        if (request.headers.accept?.includes("text/html")) await builder.catchUp();
        site(request, response);
      }),
    );

  const started = runner
    .import<typeof import("../../src/cli/serve/dev.ts")>("/src/cli/serve/dev.ts")
    .then(({ dev }) =>
      dev(
        directory,
        { host: "127.0.0.1", port },
        { buildSite: builder.buildSite, createServer: inFrontOf },
      ),
    );
  await started;
}

export async function main(): Promise<void> {
  await new Command("npm run dev --")
    .description("Preview a site from Hompy's source, on this machine only.")
    .argument("[DIR]", "the site folder (default: examples/deluxe)")
    .option("--port <N>", "the port; 0 takes any free one (default: PORT or 3000)", parsePort)
    .action((given: string | undefined, { port }: ListenOptions) => {
      // npm moves to the checkout, but a path is meant from where the command was typed.
      const directory = given ? resolve(process.env.INIT_CWD ?? ".", given) : "examples/deluxe";
      return serve(directory, port);
    })
    .parseAsync();
}
