import type { Section } from "../model/site";
import type { Words } from "../model/words";
import type { Settings } from "./schema/settings";
import type { Path } from "./schema/source";

function withMobileTitle(section: Section, words: Words): Section {
  if (section.topic === "certificates") return { ...section, title: words.mobileCertificates };
  if (section.topic === "languages") return { ...section, title: words.mobileLanguages };
  return section;
}

/** The settings name a section by its resume key, or a skill group by its own name. */
function namesOf({ topic, title }: Section): string[] {
  return topic === "skills" ? [title, topic] : [topic];
}

export function mobileSectionsOf(
  filled: Section[],
  wanted: Settings["mobileSections"],
  words: Words,
  warn: (path: Path, problem: string) => void,
): Section[] {
  const sections = filled.map((section) => withMobileTitle(section, words));
  if (wanted === undefined) return sections;
  const unlisted = new Set(sections);
  const listed = wanted.flatMap(({ from, title }, index) => {
    const found = [...unlisted].filter((section) =>
      namesOf(section).some((name) => name.toLowerCase() === from.toLowerCase()),
    );
    if (found.length === 0) {
      const names = [...new Set([...unlisted].flatMap(namesOf))].join(", ") || "nothing";
      const problem = `The resume has no "${from}", so it is left out. Not yet listed: ${names}.`;
      warn(["mobileSections", index], problem);
    }
    for (const section of found) unlisted.delete(section);
    return found.map((section) => ({ ...section, title: title ?? section.title }));
  });
  const names = [...unlisted].flatMap((one) => (one.kind === "text" ? [] : namesOf(one)[0]));
  if (names.length > 0) {
    const hint = "List them too, or remove this setting to show everything.";
    warn(["mobileSections"], `The mobile page leaves out: ${names.join(", ")}. ${hint}`);
  }
  return listed;
}
