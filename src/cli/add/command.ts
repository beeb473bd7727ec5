import type { Command } from "commander";

export function addAddCommand(program: Command): void {
  program
    .command("add")
    .summary("make projects from your repositories")
    .description(
      "Write a project's write-up from a repository: its description, language, topics, links and README, with copies of its pictures and videos. Each is written once, and no file is overwritten.",
    )
    .argument("<SOURCE>", "a clone's folder, github.com/USER/REPO, or github.com/USER to choose")
    .argument("[DIR]", "the site folder", ".")
    .option("--publish", "write no draft, even if the repository is not known to be public")
    .addHelpText(
      "after",
      `
Environment:
  GITHUB_TOKEN      optional; raises GitHub's rate limit, and reads private repositories
  HOMPY_GITHUB_URL  GitHub's API, or a stand-in (default: https://api.github.com)`,
    )
    // Imported lazily, so that the other commands start faster.
    .action(async (source: string, directory: string, options: { publish?: boolean }) =>
      (await import("./add")).add(source, directory, options),
    );
}
