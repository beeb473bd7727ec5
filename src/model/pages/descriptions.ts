// Each page's meta description, for search results and link previews.
import { fill } from "../i18n/fill";
import type { Site } from "../site/site";
import { plainText } from "../text/richText";

/** Roughly the length of a search result's snippet. */
const MAX_LENGTH = 160;

export function shorten(text: string, maxLength = MAX_LENGTH): string {
  if (text.length <= maxLength) return text;
  const characters = [...text];
  if (characters.length <= maxLength) return text;
  const start = characters.slice(0, maxLength - 1).join("");
  return `${start.replace(/[,;:.]?\s\S{0,20}$/, "")}…`;
}

export function titledList(title: string, items: (string | undefined)[]): string {
  return [title, items.filter(Boolean).join(", ")].filter(Boolean).join(": ");
}

export function describeSite({ resume, words, owner }: Site): string {
  const title = fill(words.portfolioTitle, { name: owner.name });
  return shorten(plainText(resume.introduction) || titledList(title, [owner.label]));
}

export function describeProfile({ resume: { history, skills } }: Site): string {
  const lists = [
    ...history.map(({ title, entries }) =>
      titledList(
        title,
        entries.map((entry) => entry.title),
      ),
    ),
    ...skills.map(({ title, tags }) => titledList(title, tags)),
  ];
  return shorten(lists.join(" · "));
}

export function describeResume({ words, owner }: Site): string {
  return shorten(titledList(fill(words.resumeOf, { name: owner.name }), [owner.label]));
}
