import type { Words } from "../../model/i18n/words";
import type { TagSection } from "../../model/site/site";
import type { JsonResume } from "../schema/resume";

export interface SkillGroup extends Omit<TagSection, "kind"> {
  level?: string;
  originalName?: string;
}

function withNote(name: string | undefined, note: string | undefined): string[] {
  const tag = name && note ? `${name} (${note})` : (name ?? note);
  return tag ? [tag] : [];
}

/** Appends the level to the title, whether that is the group's own or an override. */
export function tagSectionOf(
  { topic, level, tags, ...group }: SkillGroup,
  title = group.title,
): TagSection {
  return { kind: "tags", topic, title: withNote(title, level).join(""), tags };
}

export function skillsOf(resume: JsonResume, words: Words): SkillGroup[] {
  // A skill with no keywords is one skill rather than an empty group.
  const groups: SkillGroup[] = [];
  const ungrouped: string[] = [];
  for (const { name, originalName, level, keywords } of resume.skills) {
    if (keywords.length === 0) ungrouped.push(...withNote(name, level));
    else if (name)
      groups.push({ topic: "skills", title: name, originalName, level, tags: keywords });
    else ungrouped.push(...keywords.flatMap((keyword) => withNote(keyword, level)));
  }
  const languages = resume.languages.flatMap((item) => withNote(item.language, item.fluency));
  const interests = resume.interests.flatMap((item) =>
    withNote(item.name, item.keywords.join(", ") || undefined),
  );
  groups.push(
    { topic: "skills", title: words.skills, tags: ungrouped },
    { topic: "languages", title: words.languages, tags: languages },
    { topic: "interests", title: words.interests, tags: interests },
  );
  return groups.filter(({ tags }) => tags.length > 0);
}
