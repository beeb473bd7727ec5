import type { Section, Site } from "../model/site";
import { historyOf } from "./history";
import { builtInWords, wordsFor } from "./language";
import { mobileSectionsOf } from "./mobileSections";
import { newsOf } from "./news";
import { profilesOf } from "./profiles";
import { projectGroupsOf } from "./projects";
import { blocksOf, itemOf, joinFilled } from "./prose";
import { featuresOf } from "./schema/features";
import type { Resume } from "./schema/resume";
import type { Settings } from "./schema/settings";
import type { Path } from "./schema/source";
import { skillsOf } from "./skills";

/** A country's code reads well after a city, but not alone. */
function placeOf(location: Resume["basics"]["location"], language: string): string | undefined {
  const place = joinFilled([location?.city, location?.region, location?.countryCode], ", ");
  if (place !== location?.countryCode || !place || !/^[a-z]{2}$/i.test(place)) return place;
  return new Intl.DisplayNames(language, { type: "region" }).of(place.toUpperCase());
}

/** The site's text. Pictures and the songs are added once their files are known. */
export function assembleSite(
  resume: Resume,
  settings: Settings,
  warnOfSetting: (path: Path, problem: string) => void,
): Omit<Site, "songs"> {
  const { name, label, email, phone, location, summary } = resume.basics;
  const { language, skin, status, quote, genderSymbol, personal, progressBars, counter } = settings;
  const words = wordsFor(language, settings.words);
  if (!builtInWords(language) && Object.keys(settings.words).length === 0) {
    const hint = 'Use "en" or "ko", or translate it under "words".';
    warnOfSetting(["language"], `The interface has no "${language}", so it is English. ${hint}`);
  }

  const introduction = blocksOf(summary);
  const history = historyOf(resume, words);
  const skills = skillsOf(resume, words);
  const projectGroups = projectGroupsOf(resume, words);
  const awards = history.find(({ topic }) => topic === "awards")?.entries ?? [];
  const sections: Section[] = [...history, ...skills];
  if (introduction.length > 0) {
    const title = words.introduction;
    sections.unshift({ kind: "text", topic: "summary", title, text: introduction });
  }

  return {
    base: "",
    ...settings.url,
    language,
    skin,
    owner: {
      name,
      label,
      email: email?.replace(/^mailto:/i, ""),
      phone,
      location: placeOf(location, language),
      status,
      quote,
      genderSymbol,
      personal,
      taglines: settings.taglines ?? (label ? [label] : []),
      ...profilesOf(resume),
    },
    news:
      settings.news?.map(({ text, badge }) => ({ text: itemOf(text), badge })) ??
      newsOf(history, projectGroups, words),
    resume: {
      introduction,
      accomplishments: settings.accomplishments?.map(itemOf) ?? awards.map(({ title }) => title),
      history,
      skills,
      mobileSections: mobileSectionsOf(sections, settings.mobileSections, words, warnOfSetting),
      projectGroups,
    },
    progressBars,
    musicOrigins: settings.musicOrigins,
    bootDelayMs: Math.round(settings.bootSeconds * 1000),
    counter,
    features: featuresOf(settings),
    words,
  };
}
