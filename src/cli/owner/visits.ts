import { type Command, InvalidArgumentError } from "commander";
import { type Counts, DEFAULT_DAYS } from "../../model/owner/owner";
import { OTHER_NAMES, RETENTION_DAYS, toTag } from "../../model/visits/insights";
import { waitingNotice } from "../../server/waitingNotice";
import { parseCount } from "../environment";
import { printJson, printLine } from "../terminal";
import { addOwnerOptions, type DataOptions, dataDirectoryOf, withOwnerTools } from "./ownerData";
import { describeTag, headline, reportLines } from "./visitReport";

interface ShowOptions extends DataOptions {
  json?: boolean;
  days?: number;
}

function parseDays(text: string): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= RETENTION_DAYS) return Number(text);
  throw new InvalidArgumentError(`Expected a whole number from 1 to ${RETENTION_DAYS}.`);
}

async function show(directory: string, options: ShowOptions): Promise<void> {
  const { json, days = DEFAULT_DAYS, remote } = options;
  const report = await withOwnerTools(directory, options, (tools) => tools.report(days));
  if (json) return printJson(report);
  const where = { remote, data: dataDirectoryOf(directory, options) };
  const { waitingEntries, noticeFailure } = report;
  const notice = waitingEntries > 0 ? [`\n${waitingNotice(waitingEntries, where)}`] : [];
  if (noticeFailure) {
    notice.push(
      `\nThe last notice did not reach your webhook (${noticeFailure.cause}, at ${noticeFailure.time}).`,
    );
  }
  printLine([...reportLines(report), ...notice].join("\n"));
}

async function set(directory: string, _: unknown, command: Command): Promise<void> {
  const options = command.optsWithGlobals<DataOptions & Counts>();
  if (options.total === undefined && options.today === undefined) {
    throw new InvalidArgumentError("Give --total, --today or both: hompy visits set --total 1234");
  }
  const { before, after } = await withOwnerTools(
    directory,
    options,
    (tools) => tools.setCounts(options),
    { isCreating: true },
  );
  printLine(`${headline(after)} (it was ${headline(before)})`);
}

async function clearTag(text: string, directory: string, _: unknown, command: Command) {
  const tag = text === OTHER_NAMES ? text : toTag(text) || text;
  const options = command.optsWithGlobals<DataOptions>();
  const cleared = await withOwnerTools(directory, options, (tools) => tools.clearTag(tag));
  printLine(`Cleared ${describeTag(cleared)}`);
}

export function addVisitsCommand(program: Command): void {
  const visits = addOwnerOptions(program.command("visits"))
    .summary("show the visit counts, or set them")
    .description("Show today's and all visits, the last days, the top places, and any insights.")
    .argument("[DIR]", "the site folder", ".")
    .option("--days <N>", `how many days (default: ${DEFAULT_DAYS})`, parseDays)
    .option("--json", "print them as JSON")
    .action(show);
  addOwnerOptions(visits.command("set"))
    .summary("carry counts over from an old site")
    .description(
      "Replace the counts, to carry them over from an old site. The server may be running.",
    )
    .argument("[DIR]", "the site folder", ".")
    .option("--total <N>", "all visits so far", (text) => parseCount(text, "--total"))
    .option("--today <N>", "today's visits", (text) => parseCount(text, "--today"))
    .addHelpText("after", "\nExample:\n  hompy visits set --total 1234")
    .action(set);
  addOwnerOptions(visits.command("clear-tag"))
    .summary("forget a tagged link's visits")
    .description(
      "Delete one tag's visits, resume opens and project opens for good, as after trying your own link. The link goes on working, and the other sums stay.",
    )
    .argument("<TAG>", "as `hompy visits` shows it")
    .argument("[DIR]", "the site folder", ".")
    .action(clearTag);
}
