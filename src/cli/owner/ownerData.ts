import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Command, InvalidArgumentError } from "commander";
import { ownerTools } from "../../api/owner/tools";
import { PlainError } from "../../model/build/problems";
import type { OwnerTools } from "../../model/owner/owner";
import { remoteTools } from "../../model/owner/ownerClient";
import { type CommitQueue, commitQueue } from "../../server/store/commitQueue";
import { closeDatabase, DATABASE_FILE, openDatabase } from "../../server/store/database";
import { readEnv } from "../environment";
import type { Remote } from "./remote/connect";

export interface DataOptions {
  data?: string;
  remote?: string;
}

export function addDataOption(command: Command): Command {
  return command.option(
    "--data <DIR>",
    "the folder of the database (default: HOMPY_DATA, or .hompy in the site folder)",
  );
}

export function addOwnerOptions(command: Command): Command {
  return addDataOption(command).option(
    "--remote <URL>",
    "a running site to work on instead, with its key in HOMPY_OWNER_KEY",
  );
}

export function dataDirectoryOf(directory: string, { data }: DataOptions): string {
  return data || readEnv("HOMPY_DATA") || join(directory, ".hompy");
}

export const databaseFileOf = (directory: string, options: DataOptions) =>
  join(dataDirectoryOf(directory, options), DATABASE_FILE);

/** An empty URL, as from an unset shell variable, is an error and never means the local data. */
export async function remoteOf({ remote, data }: DataOptions): Promise<Remote | undefined> {
  if (remote === undefined) return undefined;
  if (data !== undefined) throw new InvalidArgumentError("Give --data or --remote, not both.");
  return (await import("./remote/connect")).connect(remote);
}

/** Opens the database for a CLI command. Safe while a server is running. */
export async function withDatabase<Result>(
  file: string,
  work: (queue: CommitQueue) => Promise<Result>,
  { isCreating = false, isMigrating = true } = {},
): Promise<Result> {
  if (!isCreating && !existsSync(file)) {
    const hint =
      "`hompy start` makes it. If it is elsewhere, name its folder with --data, or its site with --remote.";
    throw new PlainError(`There is no database at ${file}. ${hint}`);
  }
  const database = await openDatabase(file, { isMigrating });
  try {
    return await work(commitQueue(database));
  } finally {
    closeDatabase(database);
  }
}

/** Runs `work` against the `--remote` site, or else the local database. */
export async function withOwnerTools<Result>(
  directory: string,
  options: DataOptions,
  work: (tools: OwnerTools) => Promise<Result>,
  { isCreating = false } = {},
): Promise<Result> {
  const remote = await remoteOf(options);
  if (remote) return work(remoteTools(remote.call));
  const file = databaseFileOf(directory, options);
  return withDatabase(file, (queue) => work(ownerTools(queue)), { isCreating });
}
