import type { Command } from "commander";
import { addListenOptions } from "../serve/serving";

export function addSetupCommand(program: Command): void {
  addListenOptions(program.command("setup"))
    .summary("make your site in the browser, step by step")
    .description(
      "Make a site from your resume and your GitHub repositories, with a wizard in the browser that only this machine can reach. The folder is written when you press Finish, and then the editor opens, as with `hompy dev`.",
    )
    .argument("[DIR]", "the folder, which is made if it is missing", ".")
    .action(async (directory, options) => (await import("./setup")).setup(directory, options));
}
