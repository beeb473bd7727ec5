import { existsSync } from "node:fs";
import type { Command } from "commander";
import { PlainError } from "../../model/build/problems";
import type { OwnerTools } from "../../model/owner/owner";
import { pluralize } from "../../model/text/pluralize";
import { datedFileBeside } from "../../server/store/backup";
import { withCheckedCopy } from "../../server/store/checkBackup";
import { type Replaced, restore as restoreDatabase } from "../../server/store/restore";
import { printLine } from "../terminal";
import {
  addOwnerOptions,
  type DataOptions,
  databaseFileOf,
  remoteOf,
  withOwnerTools,
} from "./ownerData";
import type { Remote } from "./remote/connect";

async function summaryOf(tools: OwnerTools): Promise<string> {
  const { totalVisits } = await tools.report(1);
  const { length } = await tools.entries();
  const entries = pluralize(length, "guestbook entry", "guestbook entries");
  return `${pluralize(totalVisits, "visit")} and ${entries}`;
}

/** The replaced data is saved locally, beside where the local database would be. */
async function restoreSite(backup: string, remote: Remote, file: string): Promise<Replaced> {
  const { uploadBackup } = await import("./remote/transfer");
  const keptAs = datedFileBeside(file, "replaced");
  await withCheckedCopy(backup, (copy) => uploadBackup(remote, copy, keptAs));
  return { keptAs };
}

async function restore(backup: string, directory: string, options: DataOptions): Promise<void> {
  // Otherwise a misspelt folder would be created, and the real site left unrestored.
  if (!existsSync(directory)) throw new PlainError(`There is no folder ${directory}.`);
  const file = databaseFileOf(directory, options);
  const remote = await remoteOf(options);
  const replaced = await (remote
    ? restoreSite(backup, remote, file)
    : restoreDatabase(backup, file));
  const reading = withOwnerTools(directory, options, summaryOf);
  // A network error here must not make a completed restore look failed.
  const summary = await (remote ? reading.catch(() => "its data") : reading);
  printLine(`Restored ${backup}. ${remote?.site ?? file} now has ${summary}.`);
  if (replaced?.fault) printLine(`The database before could not be opened: ${replaced.fault}.`);
  printLine(replaced ? `What it replaced is kept as ${replaced.keptAs}` : "There was none before.");
  if (!replaced || replaced.fault) printLine("If Hompy is running on this folder, restart it.");
}

export function addRestoreCommand(program: Command): void {
  addOwnerOptions(program.command("restore"))
    .summary("put a backup in place of the database")
    .description(
      "Check a backup, and put it in place of the database. What it replaces is kept in the data folder, also with --remote. This is safe while the server runs.",
    )
    .argument("<FILE>", "a file that `hompy backup` wrote")
    .argument("[DIR]", "the site folder", ".")
    .action(restore);
}
