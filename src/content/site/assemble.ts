import type { Words } from "../../model/i18n/words";
import type { EntrySection, Site } from "../../model/site/site";
import type { RichText } from "../../model/text/richText";
import { type Edition, isMultilingual } from "../languages/edition";
import { languagesOf } from "../languages/languageTags";
import { projectGroupsOf } from "../projects/projects";
import { contactsOf } from "../resume/contacts";
import { historySectionsOf } from "../resume/history";
import { mobileSectionsOf } from "../resume/mobileSections";
import { newsOf } from "../resume/news";
import { skillsOf, tagSectionOf } from "../resume/skills";
import { enabledFeatures } from "../schema/features";
import type { JsonResume } from "../schema/resume";
import type { Settings } from "../schema/settings";
import type { Path } from "../schema/source";
import { blocksOf, itemOf } from "../text/prose";

export function accomplishmentsOf(history: EntrySection[], settings: Settings): RichText[] {
  const awards = history.find(({ topic }) => topic === "awards")?.entries ?? [];
  return settings.accomplishments?.map(itemOf) ?? awards.map(({ title }) => title);
}

/** Derives the text of a `Site`. `readEdition` adds images and songs once their files are found. */
export function assembleSite(
  resume: JsonResume,
  settings: Settings,
  edition: Edition,
  words: Words,
  warnOfSetting: (path: Path, problem: string) => void,
): Omit<Site, "songs"> {
  const { name, label, summary } = resume.basics;
  const { skin, status, quote, genderSymbol, personal, progressBars, counter } = settings;
  const { language } = edition;
  const languages = isMultilingual(edition) ? languagesOf(edition.languages) : undefined;

  const introduction = blocksOf(summary);
  const { history, latest } = historySectionsOf(resume, words);
  const skills = skillsOf(resume, words);
  const projectGroups = projectGroupsOf(resume, words);
  const filled = { introduction, history, skills };

  return {
    base: "",
    ...settings.url,
    language,
    languages,
    prefix: languages?.find(({ tag }) => tag === language)?.prefix || undefined,
    skin,
    owner: {
      name,
      label,
      status,
      quote,
      genderSymbol,
      personal,
      taglines: settings.taglines ?? (label ? [label] : []),
      ...contactsOf(resume, language),
    },
    news:
      settings.news?.map(({ text, badge }) => ({ text: itemOf(text), badge })) ??
      newsOf(latest, projectGroups, words),
    resume: {
      introduction,
      accomplishments: accomplishmentsOf(history, settings),
      history,
      skills: skills.map((group) => tagSectionOf(group)),
      mobileSections: mobileSectionsOf(filled, settings, words, warnOfSetting),
      hasFullCard: settings.mobileSections === undefined || undefined,
      projectGroups,
    },
    progressBars,
    musicOrigins: settings.musicOrigins,
    mediaOrigins: settings.mediaOrigins,
    bootDelayMs: Math.round(settings.bootSeconds * 1000),
    counter,
    features: enabledFeatures(settings),
    insights: settings.insights || undefined,
    words,
  };
}
