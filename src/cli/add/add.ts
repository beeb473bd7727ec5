// `hompy add` in a terminal: asks which of a user's repositories, and prints what happens.
import { createInterface } from "node:readline";
import { parseGitHubSource, repositoriesOf } from "../../importers/repository/github";
import { PlainError, snippetOf } from "../../model/build/problems";
import { defaultOffers, type RepositoryOffer } from "../../model/projects/repository";
import { shellQuote } from "../../model/text/escape";
import { joinFilled } from "../../model/text/joinFilled";
import { pluralize } from "../../model/text/pluralize";
import { printLine } from "../terminal";
import { addProjects } from "./addProjects";
import { readSiteProjects } from "./siteProjects";

const detailsOf = ({ stars, language, description }: RepositoryOffer) =>
  joinFilled([pluralize(stars, "star"), language, description && snippetOf(description)], " · ");

/** Reads "1 3 5-7". Undefined if any part is not in the list. */
export function chosenBy(answer: string, offers: RepositoryOffer[]): RepositoryOffer[] | undefined {
  if (answer === "") return defaultOffers(offers);
  const ranges = (answer.replace(/ *- */g, "-").match(/[^\s,]+/g) ?? [""]).map((part) => {
    const [, first = "0", last = first] = /^(\d+)(?:-(\d+))?$/.exec(part) ?? [];
    return +first > 0 && +last <= offers.length ? offers.slice(+first - 1, +last) : [];
  });
  return ranges.every((range) => range[0]) ? ranges.flat() : undefined;
}

async function ask(offers: RepositoryOffer[]): Promise<RepositoryOffer[]> {
  for (const [index, offer] of offers.entries())
    printLine(`${`${index + 1}`.padStart(4)}  ${offer.name}  (${detailsOf(offer)})`);
  const usual = defaultOffers(offers).map((offer) => offers.indexOf(offer) + 1);
  const prompt = `Which ones? Numbers or ranges, or Enter for ${usual.join(" ") || "none"}: `;
  const lines = createInterface({ input: process.stdin, output: process.stdout, prompt });
  try {
    lines.prompt();
    for await (const line of lines) {
      const chosen = chosenBy(line.trim(), offers);
      if (chosen) return chosen;
      printLine(`Write numbers from 1 to ${offers.length}, such as 1 3 5-7.`);
      lines.prompt();
    }
    throw new PlainError("Nothing was added.");
  } finally {
    lines.close();
  }
}

async function choose(user: string, directory: string): Promise<RepositoryOffer[]> {
  // A mistake in the site should come before a request and a question.
  await readSiteProjects(directory);
  const offers = await repositoriesOf(user);
  if (!offers[0]) throw new PlainError(`${user} has no public repository that is not a fork.`);
  if (process.stdin.isTTY && process.stdout.isTTY) return ask(offers);
  const chosen = defaultOffers(offers);
  printLine(`There is no terminal to ask in, so this takes the top ${chosen.length} by stars.`);
  const others = offers.filter((offer) => !chosen.includes(offer));
  const place = directory === "." ? "" : ` ${shellQuote(directory)}`;
  if (others[0]) printLine("To add one of the others:");
  for (const offer of others)
    printLine(`  hompy add ${offer.source}${place}  # ${detailsOf(offer)}`);
  return chosen;
}

export async function add(source: string, directory: string, { publish }: { publish?: boolean }) {
  const { user, name } = parseGitHubSource(source) ?? {};
  const sources =
    user && !name ? (await choose(user, directory)).map((one) => one.source) : [source];
  const { added, failure } = await addProjects(directory, sources, { publish, report: printLine });
  if (added > 0)
    printLine(
      `Added ${pluralize(added, "project")}. \`hompy dev\` shows ${added > 1 ? "them" : "it"}.`,
    );
  if (failure) throw new PlainError(failure);
}
