import { randomBytes } from "node:crypto";
import type { Command } from "commander";
import { printLine } from "../terminal";

export function addKeyCommand(program: Command): void {
  program
    .command("key")
    .summary("make a key for the owner's page")
    .description(
      "Print a new random key, and store it nowhere. Keep it in your password manager, and give it to your host as HOMPY_OWNER_KEY.",
    )
    // Hex, so that a double-click selects the whole key and no shell needs it quoted.
    .action(() => printLine(randomBytes(24).toString("hex")));
}
