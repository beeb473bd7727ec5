import { type Command, InvalidArgumentError } from "commander";
import { countGraphemes, GUESTBOOK_LIMITS, normalizeText } from "../../model/guestbook";
import { PlainError } from "../../model/problems";
import { type GuestbookStore, guestbookStore } from "../../server/guestbook/store";
import { addDataOption, type DataOptions, dataDirectoryOf, withDatabase } from "../ownerData";
import { printData, printJson, printLine } from "../terminal";
import { asCsv, asText } from "./formats";

interface Options extends DataOptions {
  json?: boolean;
  waiting?: boolean;
}

function parseId(text: string): number {
  if (/^#?\d{1,15}$/.test(text)) return Number(text.replace("#", ""));
  throw new InvalidArgumentError("An ID is the number that `hompy guestbook list` shows.");
}

const parseIds = (text: string, earlier: number[] = []) => [
  ...new Set([...earlier, parseId(text)]),
];

async function list(store: GuestbookStore, { json, waiting }: Options): Promise<void> {
  const entries = (await store.all()).filter(({ status }) => !waiting || status === "waiting");
  if (json) printJson(entries);
  else printLine(entries.map(asText).join("\n\n") || `No entry ${waiting ? "is waiting" : "yet"}.`);
}

async function reply(store: GuestbookStore, id: number, written: string): Promise<void> {
  const text = normalizeText(written);
  if (countGraphemes(text) > GUESTBOOK_LIMITS.message) {
    throw new PlainError(`A reply can have up to ${GUESTBOOK_LIMITS.message} characters.`);
  }
  const [entry] = await store.reply(id, text);
  const hint =
    entry?.status === "waiting" ? ` It shows after \`hompy guestbook approve ${id}\`.` : "";
  printLine(text ? `Replied to ${id}.${hint}` : `Removed the reply to ${id}.`);
}

async function remove(store: GuestbookStore, ids: number[], { waiting }: Options): Promise<void> {
  if (Boolean(waiting) === ids.length > 0) {
    throw new InvalidArgumentError("Give the IDs to delete, or else --waiting.");
  }
  const { length } = await store.delete(waiting ? await store.waitingIds() : ids);
  printLine(`Deleted ${length} ${length === 1 ? "entry" : "entries"}.`);
}

export function addGuestbookCommand(program: Command): void {
  const guestbook = addDataOption(program.command("guestbook"))
    .summary("read, approve and answer the guestbook's entries")
    .description(
      "Look after the guestbook, in the site folder or with --data. The server may be running. No entry shows until you approve it.",
    )
    .configureHelp({ showGlobalOptions: true });
  const withStore = (work: (store: GuestbookStore) => Promise<void>) =>
    withDatabase(dataDirectoryOf(".", guestbook.opts()), (queue) =>
      work(guestbookStore(queue, () => new Date())),
    );

  guestbook
    .command("list")
    .description("show the entries, oldest first")
    .option("--waiting", "only those that wait for approval")
    .option("--json", "as a JSON array")
    .action((options: Options) => withStore((store) => list(store, options)));
  guestbook
    .command("approve")
    .description("show entries on the site")
    .argument("<ID...>", "as list shows them", parseIds)
    .action((ids: number[]) =>
      withStore((store) => store.approve(ids).then(() => printLine(`Approved ${ids.join(", ")}.`))),
    );
  guestbook
    .command("reply")
    .description("answer an entry, in place of any earlier reply")
    .argument("<ID>", "as list shows it", parseId)
    .argument("<TEXT...>", 'your reply; "" removes it')
    .action((id: number, words: string[]) =>
      withStore((store) => reply(store, id, words.join(" "))),
    );
  guestbook
    .command("delete")
    .description("delete entries for good")
    .argument("[ID...]", "as list shows them", parseIds)
    .option("--waiting", "all that wait for approval")
    .action((ids: number[], options: Options) => withStore((store) => remove(store, ids, options)));
  guestbook
    .command("export")
    .description("print every entry as CSV, for a spreadsheet")
    .action(() => withStore(async (store) => printData(asCsv(await store.all()))));
}
