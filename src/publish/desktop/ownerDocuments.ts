// The documents of the file tree that the owner did not write as files.
import { allContacts } from "../../model/site/contacts";
import { resumeAccomplishments } from "../../model/site/resume";
import type { Contact, Project, Site } from "../../model/site/site";
import type { DocumentNode, Element } from "../../model/text/document";
import { type Block, elementOf, listOf, nodesOf, type TextNode } from "../../model/text/richText";

const element = (tag: Element["tag"], ...children: DocumentNode[]): Element => ({ tag, children });

function fromText(node: TextNode): DocumentNode {
  if (typeof node === "string") return node;
  const children = node.children.map(fromText);
  if (node.tag === "pre") return { tag: "listing", children };
  const href = node.attributes?.href;
  return { tag: node.tag, attributes: href ? { href } : undefined, children };
}

const prose = (blocks: Block[]) => blocks.map(elementOf).map(fromText);

/** A paragraph of short facts, or nothing if there is none. */
export function line(...parts: (string | undefined)[]): DocumentNode[] {
  const text = parts.filter(Boolean).join(" · ");
  return text ? [element("p", text)] : [];
}

function linked({ text, link }: Contact): DocumentNode {
  return link ? { tag: "a", attributes: { href: link }, children: [text] } : text;
}

function list(items: DocumentNode[][]): DocumentNode[] {
  return items.length > 0 ? [element("ul", ...items.map((item) => element("li", ...item)))] : [];
}

function section(title: string, nodes: DocumentNode[]): DocumentNode[] {
  return nodes.length > 0 ? [element("h2", title), ...nodes] : [];
}

export function projectBody({ tags, byline, text, links }: Project): DocumentNode[] {
  return [
    ...line(tags.join(", "), byline),
    ...prose(text),
    ...list(links.map(({ label, url }) => [`${label}: `, linked({ text: url, link: url })])),
  ];
}

const contactList = ({ owner }: Site) => list(allContacts(owner).map((one) => [linked(one)]));

export function aboutBody(site: Site): DocumentNode[] {
  const { owner, resume, news, words } = site;
  const friends = (resume.friends ?? []).map(({ name, url, note }) => [
    linked({ text: name, link: url }),
    note ? `: ${note}` : "",
  ]);
  return [
    ...line(owner.name, owner.label, owner.status),
    ...(owner.quote ? [element("blockquote", ...line(owner.quote))] : []),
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

export function resumeBody(site: Site): DocumentNode[] {
  const { owner, resume, words } = site;
  const accomplishments = resumeAccomplishments(resume);
  return [
    ...line(owner.name, owner.label),
    ...contactList(site),
    ...prose(resume.introduction),
    ...resume.history.flatMap(({ title, entries }) =>
      section(
        title,
        entries.flatMap((entry) => [
          element("h3", linked({ text: entry.title, link: entry.url })),
          ...line(entry.subtitle, entry.dates),
          ...prose(entry.text),
        ]),
      ),
    ),
    ...section(
      words.skills,
      list(resume.skills.map(({ title, tags }) => [`${title}: ${tags.join(", ")}`])),
    ),
    ...section(
      words.accomplishments,
      prose(accomplishments.length > 0 ? [listOf(accomplishments)] : []),
    ),
    ...resume.projectGroups.flatMap(({ name, projects }) =>
      section(
        name,
        projects.flatMap((project) => [element("h3", project.title), ...projectBody(project)]),
      ),
    ),
  ];
}
