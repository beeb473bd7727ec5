// Generates the file tree's documents from the resume: about.md, the resume and the projects.
import { sharedLang, tagLineOf } from "../../model/i18n/languages";
import { allContacts } from "../../model/site/contacts";
import { resumeAccomplishments } from "../../model/site/resume";
import type { Contact, Entry, Owner, Project, Site, TagSection } from "../../model/site/site";
import type { DocumentNode, Element } from "../../model/text/document";
import { type Block, elementOf, listOf, nodesOf, type TextNode } from "../../model/text/richText";

const element = (tag: Element["tag"], ...children: DocumentNode[]): Element => ({ tag, children });

function fromText(node: TextNode): DocumentNode {
  if (typeof node === "string") return node;
  const children = node.children.map(fromText);
  if (node.tag === "pre") return { tag: "listing", children };
  const { href, lang } = node.attributes ?? {};
  return { tag: node.tag, attributes: href || lang ? { href, lang } : undefined, children };
}

const prose = (blocks: Block[]) => blocks.map(elementOf).map(fromText);

type Fact = { text?: string; lang?: string };

function joined(separator: string, facts: Fact[]): DocumentNode[] {
  const filled = facts.filter(({ text }) => text);
  const text = filled.map((fact) => fact.text).join(separator);
  return text ? [linked({ text, lang: sharedLang(filled.map(({ lang }) => lang)) })] : [];
}

/** A paragraph of short facts, or nothing if there is none. */
export const line = (...facts: Fact[]) => joined(" · ", facts).map((text) => element("p", text));

function linked({ text, link: href, lang }: Contact): DocumentNode {
  if (!href && !lang) return text;
  return { tag: href ? "a" : "span", attributes: { href, lang }, children: [text] };
}

function list(items: DocumentNode[][]): DocumentNode[] {
  return items.length > 0 ? [element("ul", ...items.map((item) => element("li", ...item)))] : [];
}

function section(title: string, nodes: DocumentNode[], lang?: string): DocumentNode[] {
  return nodes.length > 0 ? [element("h2", linked({ text: title, lang })), ...nodes] : [];
}

/** `type` is the project's group, for where no heading names it. */
export function projectBody(project: Project, type: Fact = {}): DocumentNode[] {
  const { byline, bylineLang, text, links } = project;
  return [
    ...line(type, tagLineOf(project), { text: byline, lang: bylineLang }),
    ...prose(text),
    ...list(links.map(({ label, url }) => [`${label}: `, linked({ text: url, link: url })])),
  ];
}

const ownerLine = ({ owner }: Site, ...keys: (keyof NonNullable<Owner["langs"]>)[]) =>
  line(...keys.map((key) => ({ text: owner[key], lang: owner.langs?.[key] })));

const contactList = ({ owner }: Site) => list(allContacts(owner).map((one) => [linked(one)]));

export function aboutBody(site: Site): DocumentNode[] {
  const { owner, resume, news, words } = site;
  const friends = (resume.friends ?? []).map(({ name, lang, url, note, noteLang }) => [
    linked({ text: name, link: url, lang }),
    note ? linked({ text: `: ${note}`, lang: noteLang }) : "",
  ]);
  return [
    ...ownerLine(site, "name", "label", "status"),
    ...(owner.quote ? [element("blockquote", ...ownerLine(site, "quote"))] : []),
    ...prose(resume.introduction),
    ...section(words.news, list(news.map(({ text }) => nodesOf(text).map(fromText)))),
    ...section(
      words.accomplishments,
      list(resume.accomplishments.map((text) => nodesOf(text).map(fromText))),
    ),
    ...section(words.contact, contactList(site)),
    ...section(words.friends, list(friends)),
  ];
}

const skillLine = (group: TagSection) =>
  joined(": ", [{ text: group.title, lang: group.lang }, tagLineOf(group)]);

const titledBody = (one: Project) =>
  [element("h3", linked({ text: one.title, lang: one.lang })), projectBody(one)].flat();

const entryBody = (entry: Entry) => [
  element("h3", linked({ text: entry.title, link: entry.url, lang: entry.lang })),
  ...line({ text: entry.subtitle, lang: entry.subtitleLang }, { text: entry.dates }),
  ...prose(entry.text),
];

export function resumeBody(site: Site): DocumentNode[] {
  const { resume, words } = site;
  const accomplishments = resumeAccomplishments(resume);
  return [
    ...ownerLine(site, "name", "label"),
    ...contactList(site),
    ...prose(resume.introduction),
    ...resume.history.flatMap(({ title, lang, text = [], entries }) =>
      section(title, [...prose(text), ...entries.flatMap(entryBody)], lang),
    ),
    ...section(words.skills, list(resume.skills.map(skillLine))),
    ...section(
      words.accomplishments,
      prose(accomplishments.length > 0 ? [listOf(accomplishments)] : []),
    ),
    ...resume.projectGroups.flatMap(({ name, lang, projects }) =>
      section(name, projects.flatMap(titledBody), lang),
    ),
  ];
}
