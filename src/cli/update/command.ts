import type { Command } from "commander";

export function addUpdateCommand(program: Command): void {
  program
    .command("update")
    .summary("give a site folder this Hompy")
    .description(
      "Put a copy of this Hompy into DIR/vendor and pin it in package.json, and print the changelog's steps that apply to the folder. If the folder was installed, npm installs the new copy. Your content and data are not changed.",
    )
    .argument("<DIR>", "the site folder")
    .action(async (directory: string) => (await import("./update")).update(directory));
}
