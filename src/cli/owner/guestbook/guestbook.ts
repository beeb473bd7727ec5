import { statSync } from "node:fs";
import { type Command, InvalidArgumentError } from "commander";
import { sanitizeMessage } from "../../../model/guestbook/guestbook";
import type { OwnerTools } from "../../../model/owner/owner";
import { printData, printJson, printLine } from "../../terminal";
import { addOwnerOptions, type DataOptions, withOwnerTools } from "../ownerData";
import { asCsv, asText } from "./formats";

interface Options extends DataOptions {
  json?: boolean;
  waiting?: boolean;
}

const ID = /^#?\d{1,15}$/;

function parseId(text: string): number {
  if (ID.test(text)) return Number(text.replace("#", ""));
  throw new InvalidArgumentError(
    `An ID is the number that \`hompy guestbook list\` shows, not "${text}".`,
  );
}

/** The site folder may follow the IDs. */
function parseIds(words: string[]): { ids: number[]; directory: string } {
  const last = words.at(-1) ?? "";
  const isFolder = !ID.test(last) && statSync(last, { throwIfNoEntry: false })?.isDirectory();
  const ids = (isFolder ? words.slice(0, -1) : words).map(parseId);
  return { ids: [...new Set(ids)], directory: isFolder ? last : "." };
}

/** A reply may start with a hyphen, but a misspelt option must not be published as a reply. */
function parseReply(words: string[]): string {
  const option = words.find((word) => /^--[a-z][\w-]*(=\S*)?$/.test(word));
  if (!option || process.argv.includes("--")) return words.join(" ");
  throw new InvalidArgumentError(
    `There is no option ${option}. To reply with it, put -- before it.`,
  );
}

async function list(tools: OwnerTools, { json, waiting }: Options): Promise<void> {
  const entries = await tools.entries(waiting);
  if (json) printJson(entries);
  else printLine(entries.map(asText).join("\n\n") || `No entry ${waiting ? "is waiting" : "yet"}.`);
}

async function reply(tools: OwnerTools, id: number, text: string): Promise<void> {
  const [entry] = await tools.reply([id], text);
  const hint =
    entry?.status === "waiting" ? ` It shows after \`hompy guestbook approve ${id}\`.` : "";
  printLine(sanitizeMessage(text) ? `Replied to ${id}.${hint}` : `Removed the reply to ${id}.`);
}

async function approve(tools: OwnerTools, ids: number[]): Promise<void> {
  if (ids.length === 0) throw new InvalidArgumentError("Give the IDs to approve.");
  await tools.approve(ids);
  printLine(`Approved ${ids.join(", ")}.`);
}

async function remove(tools: OwnerTools, ids: number[], { waiting }: Options): Promise<void> {
  if (Boolean(waiting) === ids.length > 0) {
    throw new InvalidArgumentError("Give the IDs to delete, or else --waiting.");
  }
  const targets = waiting ? (await tools.entries(true)).map(({ id }) => id) : ids;
  const { length } = await tools.delete(targets);
  printLine(`Deleted ${length} ${length === 1 ? "entry" : "entries"}.`);
}

export function addGuestbookCommand(program: Command): void {
  const guestbook = addOwnerOptions(program.command("guestbook"))
    .summary("read, approve and answer the guestbook's entries")
    .description(
      "Look after the guestbook, in the site folder, or with --data or --remote. The server may be running. No entry shows until you approve it.",
    )
    .configureHelp({ showGlobalOptions: true });
  const withTools = (directory: string, work: (tools: OwnerTools) => Promise<void>) =>
    withOwnerTools(directory, guestbook.opts(), work);

  guestbook
    .command("list")
    .description("show the entries, oldest first")
    .argument("[DIR]", "the site folder", ".")
    .option("--waiting", "only those that wait for approval")
    .option("--json", "as a JSON array")
    .action((directory: string, options: Options) =>
      withTools(directory, (tools) => list(tools, options)),
    );
  guestbook
    .command("approve")
    .description("show entries on the site")
    .argument("<ID...>", "as list shows them; the site folder may follow")
    .action((words: string[]) => {
      const { ids, directory } = parseIds(words);
      return withTools(directory, (tools) => approve(tools, ids));
    });
  guestbook
    .command("reply")
    .description("answer an entry, in place of any earlier reply")
    .argument("<ID>", "as list shows it", parseId)
    .argument("<TEXT...>", 'your reply; "" removes it')
    .allowUnknownOption()
    .action((id: number, words: string[]) => {
      const text = parseReply(words);
      return withTools(".", (tools) => reply(tools, id, text));
    });
  guestbook
    .command("delete")
    .description("delete entries for good")
    .argument("[ID...]", "as list shows them; the site folder may follow")
    .option("--waiting", "all that wait for approval")
    .action((words: string[], options: Options) => {
      const { ids, directory } = parseIds(words);
      return withTools(directory, (tools) => remove(tools, ids, options));
    });
  guestbook
    .command("export")
    .description("print every entry as CSV, for a spreadsheet")
    .argument("[DIR]", "the site folder", ".")
    .action((directory: string) =>
      withTools(directory, async (tools) => printData(asCsv(await tools.entries()))),
    );
}
