import type { Command } from "commander";
import { backUp } from "../../server/store/backup";
import { printLine } from "../terminal";
import {
  addOwnerOptions,
  type DataOptions,
  databaseFileOf,
  remoteOf,
  withDatabase,
} from "./ownerData";

async function backup(file: string, directory: string, options: DataOptions): Promise<void> {
  const remote = await remoteOf(options);
  if (remote) {
    await (await import("./remote/transfer")).downloadBackup(remote, file);
  } else {
    // Do not migrate: a backup made before an upgrade must still open in the older Hompy.
    const source = databaseFileOf(directory, options);
    await withDatabase(source, ({ database }) => backUp(database, file), { isMigrating: false });
  }
  printLine(`Wrote ${file}`);
}

export function addBackupCommand(program: Command): void {
  addOwnerOptions(program.command("backup"))
    .summary("copy the database to a file")
    .description("Copy the whole database to a new file. This is safe while the server runs.")
    .argument("<FILE>", "the copy, which must not exist yet")
    .argument("[DIR]", "the site folder", ".")
    .addHelpText("after", "\nTo put it back: hompy restore FILE")
    .action(backup);
}
