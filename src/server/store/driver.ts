import type Database from "libsql";
import { Outage } from "../../api/sql";
import { messageOf } from "../../model/build/problems";

export class MissingDriver extends Outage {}

/** Loaded on demand: libsql has no binary for some machines, such as Windows on Arm. */
export async function loadDriver(): Promise<typeof Database> {
  try {
    return (await import("libsql")).default;
  } catch (error) {
    const cause = messageOf(error).split("\n")[0];
    throw new MissingDriver(
      `SQLite cannot run here, because libsql's binary does not load (${cause}). Install again without --omit=optional. On Windows on Arm, use WSL or the x64 build of Node.`,
    );
  }
}
