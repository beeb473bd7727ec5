// The resume as text to paste into a form: no marks, and no line breaks inside a paragraph.

import {
  factsOf,
  filledPhrases,
  type Phrase,
  type ResumeDocument,
  type ResumeEntry,
} from "../../model/resume/resumeDocument";
import { shortUrl } from "../../model/site/contacts";
import { joinFilled } from "../../model/text/joinFilled";
import type { Block } from "../../model/text/richText";
import { type Paragraph, paragraphsOf, type Span } from "./spans";

const lineOf = (phrases: Phrase[]) => phrases.map(({ text }) => text).join(" | ");

/** Text cannot be clicked, so a link's URL follows its words. */
function spanText({ text, link }: Span, index: number, all: Span[]): string {
  if (!link || all[index + 1]?.link === link) return text;
  return text.includes(shortUrl(link)) ? text : `${text} (${link})`;
}

function paragraphText({ spans, lists, marker }: Paragraph): string {
  const indent = "  ".repeat(lists.length);
  const opening =
    marker === undefined ? indent : `${indent.slice(2)}${marker ? `${marker}.` : "-"} `;
  return opening + spans.map(spanText).join("").replaceAll("\n", `\n${indent}`);
}

const blockText = (block: Block) => paragraphsOf([block]).map(paragraphText).join("\n");

function entryText(entry: ResumeEntry) {
  const head = lineOf(filledPhrases(entry.title, ...factsOf(entry), entry.dates));
  return joinFilled([head, ...entry.text.map(blockText), lineOf(entry.links)], "\n");
}

export function resumeText({ name, label, contacts, sections, isLetter }: ResumeDocument): string {
  const header = joinFilled([name.text, label?.text, lineOf(contacts)], "\n");
  const parts = sections.map(({ heading, text, entries }) => {
    const title = heading && `${heading.text}\n${"-".repeat(Math.max(4, heading.text.length))}`;
    const prose = joinFilled(text.map(blockText), isLetter ? "\n\n" : "\n");
    const items = entries.map(entryText);
    const list = joinFilled(items, items.some((item) => item?.includes("\n")) ? "\n\n" : "\n");
    return joinFilled([title, joinFilled([prose, list], "\n\n")], "\n");
  });
  return `${joinFilled([header, ...parts], "\n\n")}\n`;
}
