import type { Words } from "../../model/i18n/words";
import type { EntrySection, Site } from "../../model/site/site";
import { richTextIn } from "../../model/text/richText";
import { type Edition, isMultilingual } from "../languages/edition";
import { languagesOf } from "../languages/languageTags";
import { fieldLangs, type LangOf, langsOf } from "../languages/textLanguages";
import { projectGroupsOf } from "../projects/projects";
import { contactsOf } from "../resume/contacts";
import { affiliationsOf, historyOf, shownSection } from "../resume/history";
import { mobileSectionsOf } from "../resume/mobileSections";
import { newsOf } from "../resume/news";
import { skillsOf, tagSectionOf } from "../resume/skills";
import { enabledFeatures } from "../schema/features";
import type { JsonResume } from "../schema/resume";
import type { Settings } from "../schema/settings";
import type { Path } from "../schema/source";
import { blocksOf, itemOf } from "../text/prose";

export function accomplishmentsOf(history: EntrySection[], settings: Settings, langOf: LangOf) {
  const awards = history.find(({ topic }) => topic === "awards")?.entries ?? [];
  const written = settings.accomplishments?.map((text) => richTextIn(itemOf(text), langOf(text)));
  return written ?? awards.map(({ title, lang }) => richTextIn(title, lang));
}

/** Derives the text of a `Site`. `readEdition` adds images and songs once their files are found. */
export function assembleSite(
  resume: JsonResume,
  settings: Settings,
  edition: Edition,
  words: Words,
  langOf: LangOf,
  warnOfSetting: (path: Path, problem: string) => void,
): Omit<Site, "songs"> {
  const { name, label, summary } = resume.basics;
  const { skin, status, quote, genderSymbol, personal, progressBars, counter } = settings;
  const { language } = edition;
  const languages = isMultilingual(edition) ? languagesOf(edition.languages) : undefined;

  const introduction = blocksOf(summary, [], langOf);
  const history = historyOf(resume, words, langOf);
  const skills = skillsOf(resume, words, langOf);
  const projectGroups = projectGroupsOf(resume, words, langOf);
  const taglines = settings.taglines ?? (label ? [label] : []);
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
      taglines,
      langs: fieldLangs({ name, label, status, quote, personal }, langOf),
      taglineLangs: langsOf(taglines, langOf),
      ...contactsOf(resume, language, langOf),
    },
    news:
      settings.news?.map(({ text, badge }) => ({
        text: richTextIn(itemOf(text), langOf(text)),
        badge,
        badgeLang: langOf(badge),
      })) ?? newsOf(history, projectGroups, words),
    resume: {
      introduction,
      accomplishments: accomplishmentsOf(history, settings, langOf),
      history: history.map(shownSection),
      skills: skills.map((group) => tagSectionOf(group, langOf)),
      mobileSections: mobileSectionsOf(filled, settings, words, langOf, warnOfSetting),
      affiliations: affiliationsOf(history),
      hasFullCard: settings.mobileSections === undefined || undefined,
      projectGroups,
    },
    progressBars: progressBars.map((bar) => ({ ...bar, lang: langOf(bar.label) })),
    musicOrigins: settings.musicOrigins,
    mediaOrigins: settings.mediaOrigins,
    bootDelayMs: Math.round(settings.bootSeconds * 1000),
    counter,
    features: enabledFeatures(settings),
    insights: settings.insights || undefined,
    words,
  };
}
