import type { FieldMap } from "../../content/syntax/fieldMap";
import type { Period } from "../../content/text/dates";
import type { CvItem } from "../items";
import { periodBetween, periodOf } from "../periods";
import { fromMarkdown, wordsAndLinks } from "../text/fromMarkdown";
import { paragraph, type RichLine } from "../text/lines";

/** As RenderCV reads them: `date` wins, and a start with no end is ongoing. */
function periodIn(entry: FieldMap, date: string | undefined): Period {
  const [start, end] = [entry.text("start_date"), entry.text("end_date")];
  return date ? periodOf(date) : periodBetween(start, end);
}

/** YAML joins the lines of a highlight, so its sub-bullets arrive as "text - one - two". */
function withSubBullets(text: string): string {
  const parts = text.split(/(?<=\S) - (?=\P{Ll})/u);
  const isWhole = (part: string) => part.split("**").length % 2 === 1 && !/\[[^\]]*$/.test(part);
  return parts.length > 2 && parts.every(isWhole) && !/\d - \d/.test(text)
    ? parts.join("\n- ")
    : text;
}

/** A list item, with its later lines nested under it. */
export function listItem(text: string, marker = "-"): RichLine[] {
  return fromMarkdown(text).map((line, index) => {
    if (index > 0) return { ...line, depth: line.depth + 1 };
    const number = line.marker && line.marker !== "-" ? [`${line.marker} `] : [];
    return { nodes: [...number, ...line.nodes], marker, depth: 0 };
  });
}

/** An education, experience, publication, normal or one-line entry, with only its printed fields. */
export function readEntry(entry: FieldMap): CvItem {
  const links: string[] = [];
  function words(...keys: string[]): string | undefined {
    const found = wordsAndLinks(entry.text(...keys));
    links.push(...found.links);
    return found.words;
  }
  const doi = entry.text("doi")?.replace(/^(https?:\/\/(dx\.)?doi\.org\/)?/, "https://doi.org/");
  const item: CvItem = {
    title: words("institution", "company", "title", "name", "label"),
    subtitle: words("position", "degree", "study_type", "journal"),
    area: words("area"),
    score: words("grade"),
    location: words("location"),
    ...periodIn(entry, words("date")),
  };
  const [url, ...otherLinks] = new Set([doi ?? [], entry.texts("url"), links].flat());
  const text = [
    ...fromMarkdown(entry.texts("authors").join(", ")),
    ...fromMarkdown(entry.text("summary")),
    ...fromMarkdown(entry.text("details")),
    ...otherLinks.flatMap(paragraph),
  ];
  const highlights = entry.texts("highlights").flatMap((one) => listItem(withSubBullets(one)));
  const ownKeys = entry.unread().flatMap(({ key }) => fromMarkdown(entry.texts(key).join(", ")));
  return { ...item, url, text: [...text, ...ownKeys, ...highlights] };
}
