// A repository as a write-up's file.
import { Document, isSeq } from "yaml";
import { MAX_TAGS } from "../../content/documents/readDocuments";
import { toTypedUrl } from "../../content/text/links";
import { serializeLine } from "../text/writeMarks";
import type { Readme } from "./readme";
import { oneLine, type Repository } from "./repository";
import { withoutEmoji } from "./tidy";

/** It also keeps a first line such as "Status: draft" from being read as stray front matter. */
const NOTICE = "<!-- Copied once by hompy add. From now on, edit this file. -->";

/** What `hompy add` remembers a repository by, whatever else in the write-up changes. */
export const identityOf = ({ url, name }: Pick<Repository, "url" | "name">) =>
  url?.replace("https://", "") ?? name;

export function frontMatterOf(repository: Repository, { title, cover }: Readme) {
  const { name, url, language, topics } = repository;
  const description = withoutEmoji(repository.description);
  const homepage = toTypedUrl(repository.homepage ?? "");
  // npm's default home page is the repository's README, which is no demo.
  const isDemo = homepage?.host !== "github.com" && !homepage?.username && !homepage?.password;
  const tags = [language, ...topics.filter((one) => one !== language?.toLowerCase())]
    .flatMap((tag) => oneLine(tag) ?? [])
    .slice(0, MAX_TAGS);
  return {
    title: title ?? name,
    description: description && serializeLine([description]),
    tags: tags.length > 0 ? tags : undefined,
    cover,
    source: url,
    demo: isDemo ? homepage?.href : undefined,
    importedFrom: identityOf(repository),
  };
}

export function writeUpText(fields: object, text: string): string {
  // Quote strings that a YAML 1.1 parser would read as a boolean or a date.
  const document = new Document(fields, { compat: "yaml-1.1" });
  const tags = document.get("tags");
  if (isSeq(tags)) tags.flow = true;
  const yaml = document.toString({ lineWidth: 0, flowCollectionPadding: false });
  return `---\n${yaml}---\n\n${`${NOTICE}\n\n${text}`.trim()}\n`;
}
