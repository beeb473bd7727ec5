import { FieldMap } from "../../content/syntax/fieldMap";
import type { ResumeDraft } from "../draft";
import { isHidden, withoutHidden } from "../hidden";
import { sectionForTitle } from "../sectionTitles";

export interface SourceSection {
  /** The version 5 type name. A version 4 custom section has none. */
  type?: string;
  /** Set for a custom section, or a standard one that the owner has renamed. */
  title?: string;
  isCustom?: boolean;
  items: FieldMap[];
}

/** Each type's title key. From version 5, an item is printed only if that key has a value. */
const TITLE_KEYS = new Map(
  Object.entries({
    network: "profiles",
    company: "experience",
    school: "education",
    name: "projects skills interests references",
    language: "languages",
    title: "awards certifications publications",
    organization: "volunteer",
  }).flatMap(([key, types]) => types.split(" ").map((type) => [type, key])),
);

/** The IDs of the sections in the page layout, or undefined if the file has no layout. */
function layoutSectionIds(metadata: FieldMap): string[] | undefined {
  const pages = metadata.group("layout").groups("pages");
  const ids = pages.flatMap((page) => [
    ...page.texts("main"),
    ...(page.text("fullWidth") === "true" ? [] : page.texts("sidebar")),
  ]);
  if (pages.length > 0) return ids;
  const layout = metadata.pairs.find(({ key }) => key === "layout")?.tree;
  return Array.isArray(layout) && layout.length > 0 ? metadata.texts("layout") : undefined;
}

function allSections(root: FieldMap): { id: string; fields: FieldMap; isCustom?: boolean }[] {
  const sections = root.group("sections");
  const custom = sections.group("custom").pairs;
  return [
    { id: "summary", fields: root.group("summary") },
    ...sections.pairs
      .filter(({ key }) => key !== "custom")
      .map(({ key, tree }) => ({ id: key, fields: new FieldMap(tree) })),
    ...custom.map(({ key, tree }) => ({
      id: `custom.${key}`,
      fields: new FieldMap(tree),
      isCustom: true,
    })),
    ...root
      .groups("customSections")
      .map((fields) => ({ id: fields.text("id") ?? "", fields, isCustom: true })),
  ];
}

export function shownSections(draft: ResumeDraft, root: FieldMap): SourceSection[] {
  const layout = layoutSectionIds(root.group("metadata"));
  const needsTitles = root.has("picture", "summary", "customSections");
  return allSections(root).flatMap(({ id, fields, isCustom }) => {
    const content = fields.text("content");
    const all = content
      ? [new FieldMap({ pairs: [{ key: "content", line: 0, tree: content }] })]
      : fields.groups("items");
    if (all.length === 0) return [];
    // The title of a hidden section may itself be private.
    const name = isCustom ? "a custom section" : `the section ${id}`;
    if (isHidden(fields) || layout?.includes(id) === false) {
      draft.leaveOut("hidden", isHidden(fields) ? name : `${name}, which is on no page`);
      return [];
    }
    const type = isCustom ? fields.text("type") : id;
    const what = `an item of ${isCustom ? name : id}`;
    const titleKey = needsTitles ? TITLE_KEYS.get(type ?? "") : undefined;
    const items = withoutHidden(draft, all, what).filter((item) => {
      if (!titleKey || item.text(titleKey)) return true;
      draft.leaveOut("hidden", `${what} with no ${titleKey}`);
      return false;
    });
    const title = fields.text("title", "name");
    if (isCustom) return { type, title, isCustom, items };
    const keepsMeaning =
      /^(summary|profiles)$/.test(id) || sectionForTitle(title ?? id) === sectionForTitle(id);
    return { type, title: keepsMeaning ? undefined : title, items };
  });
}
