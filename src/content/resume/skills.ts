import type { Words } from "../../model/i18n/words";
import type { TagSection } from "../../model/site/site";
import { type LangOf, langsOf } from "../languages/textLanguages";
import type { JsonResume } from "../schema/resume";

export interface SkillGroup extends Omit<TagSection, "kind"> {
  level?: string;
  originalName?: string;
}

/** A tag's name, and the notes that follow it in brackets. */
type TagParts = (string | undefined)[];

function withNote([name, ...notes]: TagParts): string {
  const note = notes.join(", ");
  return name && note ? `${name} (${note})` : (name ?? note);
}

/** Appends the level to the title, whether that is the group's own or an override. */
export function tagSectionOf(
  { topic, level, tags, tagLangs, ...group }: SkillGroup,
  langOf: LangOf,
  title = group.title,
): TagSection {
  const lang = langOf(title, level);
  return { kind: "tags", topic, title: withNote([title, level]), lang, tags, tagLangs };
}

export function skillsOf(resume: JsonResume, words: Words, langOf: LangOf): SkillGroup[] {
  function groupOf(topic: SkillGroup["topic"], items: TagParts[]): SkillGroup {
    const tags = items.map(withNote).filter(Boolean);
    const partsOf = new Map(items.map((parts) => [withNote(parts), parts]));
    const tagLangs = langsOf(tags, (tag) => langOf(...(partsOf.get(tag) ?? [])));
    return { topic, title: words[topic], tags, tagLangs };
  }
  // A skill with no keywords is one skill rather than an empty group.
  const groups: SkillGroup[] = [];
  const ungrouped: TagParts[] = [];
  for (const { name: title, originalName, level, keywords: tags } of resume.skills) {
    const tagLangs = langsOf(tags, langOf);
    if (tags.length === 0) ungrouped.push([title, level]);
    else if (title) groups.push({ topic: "skills", title, originalName, level, tags, tagLangs });
    else ungrouped.push(...tags.map((keyword) => [keyword, level]));
  }
  const languages = resume.languages.map((item) => [item.language, item.fluency]);
  const interests = resume.interests.map((item) => [item.name, ...item.keywords]);
  groups.push(
    groupOf("skills", ungrouped),
    groupOf("languages", languages),
    groupOf("interests", interests),
  );
  return groups.filter(({ tags }) => tags.length > 0);
}
