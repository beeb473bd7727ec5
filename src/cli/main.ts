import { Command, CommanderError, InvalidArgumentError } from "commander";
import { description, version } from "../../package.json";
import { codeOf, messageOf, PlainError } from "../model/build/problems";
import { addAddCommand } from "./add/command";
import { addBuildCommand } from "./build/build";
import { addCheckCommand } from "./build/check";
import { addInitCommand } from "./init/init";
import { addBackupCommand } from "./owner/backup";
import { addGuestbookCommand } from "./owner/guestbook/guestbook";
import { addKeyCommand } from "./owner/key";
import { addRestoreCommand } from "./owner/restore";
import { addVisitsCommand } from "./owner/visits";
import { addDeployPagesCommand } from "./pages/command";
import { addResumeCommand } from "./resume/command";
import { addDevCommand } from "./serve/dev";
import { addStartCommand } from "./serve/start";
import { addSetupCommand } from "./setup/command";
import { printError } from "./terminal";
import { addUpdateCommand } from "./update/command";

const EXIT = { fine: 0, failure: 1, badUsage: 2 };

function reportFailure(error: unknown): number {
  // Commander prints its own errors, but not an InvalidArgumentError that Hompy's code throws.
  if (error instanceof CommanderError && !(error instanceof InvalidArgumentError)) {
    return error.exitCode === 0 ? EXIT.fine : EXIT.badUsage;
  }
  const isExpected = error instanceof PlainError || codeOf(error) !== undefined;
  const stack = error instanceof Error && !isExpected ? error.stack : undefined;
  printError(`hompy: ${stack ?? messageOf(error)}`);
  return error instanceof InvalidArgumentError ? EXIT.badUsage : EXIT.failure;
}

// Ignore a closed pipe, as with `| head`, and a full disk under a redirected log.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
// Node ignores SIGXFSZ, so that a write past `ulimit -f` is an error. proper-lockfile would exit.
process.on("SIGXFSZ", () => {});

const program = new Command("hompy")
  .description(description)
  .version(version)
  .showHelpAfterError("Add --help to see what it takes.")
  .exitOverride();
addSetupCommand(program);
addInitCommand(program);
addAddCommand(program);
addDevCommand(program);
addCheckCommand(program);
addBuildCommand(program);
addResumeCommand(program);
addDeployPagesCommand(program);
addStartCommand(program);
addVisitsCommand(program);
addGuestbookCommand(program);
addBackupCommand(program);
addRestoreCommand(program);
addKeyCommand(program);
addUpdateCommand(program);
// Otherwise a guestbook reply such as "-Vera" would be parsed as the global -V option.
program.enablePositionalOptions(process.argv[2] === "guestbook");

program.parseAsync().catch((error: unknown) => {
  process.exitCode = reportFailure(error);
});
