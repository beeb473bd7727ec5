import { fill } from "../i18n/fill";
import type { Site } from "../site/site";
import { containsImage } from "../text/document";
import type { Page } from "./page";

/** Each is shown as a post with no date and no tags, beside a list of the others. */
export function ownPagesOf({ ownPages = [], language, words, owner }: Site): Page[] {
  const lists = ownPages.map(({ path, title, lang }) => ({ path, name: title, lang }));
  const listTitle = words.pagesFolder;
  return ownPages.map(({ path, title, lang, tab, excerpt, cover, isDraft, document }) => ({
    path,
    language,
    title: `${title} · ${fill(words.portfolioTitle, { name: owner.name })}`,
    description: excerpt || title,
    subject: tab ? undefined : title,
    tabLabel: tab ?? listTitle,
    embeds: document.embeds,
    kind: "post",
    content: {
      ...{ title, lang, cover, isDraft, document, tags: [], lists, listTitle },
      hasCoverInText: (cover && containsImage(document.nodes, cover.src)) || undefined,
    },
  }));
}
