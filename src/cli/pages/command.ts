import type { Command } from "commander";
import { parseUrlOption } from "../build/build";
import type { DeployOptions } from "./deployPages";

export function addDeployPagesCommand(program: Command): void {
  program
    .command("deploy-pages")
    .summary("push the built site, and no source, to GitHub Pages")
    .description(
      "Build the site, and push only the built files to a repository's gh-pages branch, as one commit that replaces the last. A branch that Hompy did not make is left alone.",
    )
    .argument("[DIR]", "the site folder", ".")
    .option(
      "--repository <REPOSITORY>",
      "OWNER/NAME on GitHub, or a git URL, in place of pagesRepository in hompy.yaml",
    )
    .option("--url <URL>", "the public URL, in place of url in hompy.yaml", parseUrlOption)
    // Imported lazily, so that the other commands start faster.
    .action(async (directory: string, options: DeployOptions) =>
      (await import("./deployPages")).deployPages(directory, options),
    );
}
