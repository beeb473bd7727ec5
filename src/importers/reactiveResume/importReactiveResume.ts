import { reactiveResumeRoot } from "../../content/formats/formatOfTree";
import type { FieldMap } from "../../content/syntax/fieldMap";
import type { Tree } from "../../content/syntax/tree";
import { isWebUrl } from "../../content/text/links";
import { addContact, addPhone, addWebsite } from "../contacts";
import { quoted, type ResumeDraft, type SectionKey } from "../draft";
import { isHidden, withoutHidden } from "../hidden";
import { addItem } from "../items";
import { addPhoto } from "../photo";
import {
  addTitledItems,
  addTitledText,
  addToSummary,
  isOwnTitle,
  leftOutAsPrivate,
  noteMove,
  sectionForTitle,
  withoutPrivate,
} from "../sectionTitles";
import { linkIn, readItem, withRoles } from "./readItem";
import { type SourceSection, shownSections } from "./sections";

const SECTION_OF_TYPE = new Map<string | undefined, SectionKey>([
  ["experience", "work"],
  ["certifications", "certificates"],
  ...(
    [
      ...["education", "projects", "skills", "languages", "interests"],
      ...["awards", "publications", "volunteer", "references"],
    ] as const
  ).map((same) => [same, same] as const),
]);
const PRESENTATION_KEYS = ["id", "icon", "iconColor", "options"];

/** { name, value } in version 4, and { text, link } in version 5. */
function addCustomField(draft: ResumeDraft, field: FieldMap): void {
  const [value, icon] = [field.text("value", "text"), field.text("icon")];
  const url = field.text("link") ?? (isWebUrl(value ?? "") ? value : undefined);
  const words = value && url?.includes(value) ? undefined : value;
  const name = field.text("name");
  // A link's text is its label, unless it is the phone number that the link dials.
  const isLabel = url && !name && /\p{L}/u.test(words ?? "");
  addContact(
    draft,
    isLabel ? { network: words, url, icon } : { network: name, username: words, url, icon },
  );
}

function addBasics(draft: ResumeDraft, basics: FieldMap): void {
  Object.assign(draft.basics, {
    name: basics.text("name"),
    label: basics.text("headline"),
    email: basics.text("email"),
    location: { city: basics.text("location") },
  });
  addPhone(draft, basics.text("phone"));
  addWebsite(draft, linkIn(draft, basics));
}

/** Owners repurpose sections that they do not need: publications may be titled "Skills". */
function sectionOf({ type, title, isCustom }: SourceSection): SectionKey | undefined {
  const section = SECTION_OF_TYPE.get(type);
  // A custom section only borrows a type's fields. A referee's contacts are left out under any title.
  const isBorrowed = isCustom && title && !/^(projects|skills|references)$/.test(section ?? "");
  if (isOwnTitle(title) && section !== "references") return undefined;
  if (isBorrowed && sectionForTitle(title) !== section) return undefined;
  const titled = sectionForTitle(title ?? "") ?? section;
  const isReused = titled !== section && !/^(work|education|projects)$/.test(section ?? "");
  return isReused ? undefined : section;
}

function addSection(draft: ResumeDraft, source: SourceSection, showsLevels: boolean): void {
  const { type, title, items: all } = source;
  if (leftOutAsPrivate(draft, type === "cover-letter" ? "Cover letter" : (title ?? ""))) return;
  if (type === "profiles") {
    for (const one of all) {
      const [network, username] = [one.text("network"), one.text("username")];
      addContact(draft, { network, username, url: linkIn(draft, one) });
    }
    return;
  }
  const items = all.flatMap((one) =>
    withRoles(draft, one, readItem(draft, one, type, showsLevels)),
  );
  const section = sectionOf(source);
  if (type === "summary") {
    const lines = items.flatMap(({ text = [] }) => text);
    if (title) addTitledText(draft, title, lines);
    else addToSummary(draft, lines);
  } else if (section) {
    const group = section === "projects" ? title : undefined;
    const kept = title ? withoutPrivate(draft, items, (one) => one.title ?? "") : items;
    for (const item of kept) addItem(draft, section, { ...item, type: group });
    if (title) noteMove(draft, title, section);
  } else addTitledItems(draft, title ?? type ?? "Other", items);
  for (const one of all) {
    one.skip(...PRESENTATION_KEYS);
    draft.leaveOutUnread(one, quoted(title ?? type ?? "Other"));
  }
}

/** Versions 4 to 6 differ mostly in key names, so one importer accepts them all. */
export async function importReactiveResume(
  draft: ResumeDraft,
  tree: Tree,
  path: string,
): Promise<void> {
  const root = reactiveResumeRoot(tree);
  const [basics, metadata] = [root.group("basics"), root.group("metadata")];
  addBasics(draft, basics);
  draft.setLocale(metadata.group("page").text("locale"));

  const picture = root.has("picture") ? root.group("picture") : basics.group("picture");
  if (!isHidden(picture) && !isHidden(picture.group("effects"))) {
    await addPhoto(draft, picture.text("url"), path);
  } else if (picture.skip("url")) draft.leaveOut("hidden", "the picture");

  const showsLevels = metadata.group("design").group("level").text("type") !== "hidden";
  for (const section of shownSections(draft, root)) addSection(draft, section, showsLevels);
  for (const field of withoutHidden(draft, basics.groups("customFields"), "a custom field"))
    addCustomField(draft, field);
  if (/[^\s]/.test(metadata.text("notes")?.replace(/<[^<>]*>/g, "") ?? "")) {
    draft.leaveOut("private", "your notes");
  }
  draft.leaveOutUnread(basics, "basics");
}
