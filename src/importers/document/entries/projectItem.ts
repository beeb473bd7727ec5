// Reads a project's name, technologies, role and links from its head.
import type { CvItem } from "../../items";
import { keywordsOf } from "../../sectionTitles";
import { wordCount } from "../lines";
import { isUrl } from "../text/contactText";
import { endsWithRole, isSentence, ROLE } from "../text/vocabulary";
import { commonFields, partsOfEntry } from "./commonFields";
import { type Part, partsOfText } from "./parts";
import type { RawEntry } from "./splitEntries";

const STACK_LABEL =
  /^(tech(nolog(y|ies))?( stack| used)?|stack|tools( used)?|built with|skills|(사용 )?기술( 스택)?) ?: ?/i;
/** After the name may come "(Go, SQL)", or a dash or a colon and what it is. */
const NAME_AND_REST = /^(.+?)(?: ?(?<= )[([](?![A-Z. ]{3,}\))([^()]+)[)\]]$|( [–—-]| ?—| ?:) (.+))/;

const isStack = (text: string) =>
  STACK_LABEL.test(text) ||
  (text.includes(",") && !isSentence(text) && wordCount(text) <= 2.5 * text.split(",").length);

/** The first part is the name, even if a town has that name too. */
function partsWithName(entry: RawEntry): Part[] {
  const [first, ...rest] = partsOfEntry(entry);
  if (!first || first.kind === "link") return first ? [first, ...rest] : [];
  const [, titled, role] = /^([^,]+), ([^,]+)$/.exec(first.text) ?? [];
  if (titled && role && wordCount(role) <= 4 && endsWithRole(role))
    return [...[titled, role].map((text): Part => ({ ...first, kind: "name", text })), ...rest];
  const [, name = first.text, listed, mark = "", about = ""] = NAME_AND_REST.exec(first.text) ?? [];
  // A hyphen or a colon is as often a part of the name.
  if (/[:-]/.test(mark) && !isStack(about) && !isUrl(about))
    return [{ ...first, kind: "name" }, ...rest];
  const pieces = [
    listed?.replaceAll(" | ", ", ") ?? about.split(/ [–—] (?=[^–—]+,[^–—]+$)/),
  ].flat();
  const others = pieces.flatMap((text) => partsOfText(text, { ...first, link: undefined }));
  return [{ ...first, kind: "name", text: name }, ...others, ...rest];
}

export function projectItem(entry: RawEntry): CvItem {
  const parts = partsWithName(entry);
  const [name = parts[0], ...others] = parts.filter(({ kind }) => kind === "name");
  const role = others.find(({ text }) =>
    text.split(", ").every((one) => ROLE.test(one) && wordCount(one) <= 4),
  );
  const beside = others.filter(
    (one) => one !== role && one.row === name?.row && wordCount(one.text) <= 4,
  );
  const listed = others.findLast((one) => one !== role && isStack(one.text));
  const stack = listed ?? beside.slice(-1).find(({ text }) => wordCount(text) <= 2);
  // Between the name and the technologies may stand a type, and then an organization.
  const [type, entity] =
    stack && parts.indexOf(stack) > 1
      ? beside.filter(
          (one) =>
            one !== stack &&
            parts.indexOf(one) < parts.indexOf(stack) &&
            (stack.row === one.row || role),
        )
      : [];
  const source = parts
    .filter(({ kind }) => kind === "link")
    .slice(name?.link ? 0 : 1)
    .find(({ link }) => /git(hub|lab)\./.test(link ?? "") && link !== name?.link);
  const unlinked = parts.filter((one) => one !== source);
  return {
    ...commonFields(entry, unlinked, [name, role, stack, type, entity]),
    ...{
      title: name?.text,
      roles: role?.text.split(", "),
      type: type?.text,
      entity: entity?.text,
      github: source?.link,
    },
    keywords: keywordsOf(stack?.text.replace(STACK_LABEL, "").replace(/^\((.*)\)$/, "$1")),
    guess: type && `that "${type.text}" is the type of this project`,
  };
}
