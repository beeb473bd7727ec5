import { Outage } from "../../api/sql";
import { codeOf, messageOf } from "../../model/build/problems";

/** Wraps SQLite errors in `Outage`. Constraint violations and other errors are bugs, and pass. */
export function classifyError(error: unknown): unknown {
  return /SQLITE_(?!CONSTRAINT)/.test(codeOf(error) ?? "") ? new Outage(messageOf(error)) : error;
}
