import { appColumn } from "../../desktop/apps";
import type { BuiltInLanguage, Catalog, Plural, UiString } from "./catalog";
import { common, labels, navigation } from "./common";
import { boot, desktop, stopScreen } from "./desktop";
import { guestbook } from "./guestbook";
import { mediaWindow, music, player } from "./music";
import { mainTab, minihompy, mobile, resumeTab, visits } from "./portfolio";
import { resumeContent } from "./resume";
import { room } from "./room";
import { appNames, files, logOn, panels, windows } from "./windowedDesktop";
import { documents, friends, gallery, lists } from "./work";

/** All UI strings, by group. Keys must be unique across groups, which `Words` merges. */
export const CATALOGS = {
  common,
  navigation,
  labels,
  boot,
  desktop,
  stopScreen,
  minihompy,
  mainTab,
  resumeTab,
  resumeContent,
  mobile,
  visits,
  music,
  player,
  mediaWindow,
  guestbook,
  room,
  gallery,
  lists,
  documents,
  friends,
  appNames,
  windows,
  panels,
  logOn,
  files,
  ...appColumn("words", "App"),
};

export type WordGroup = keyof typeof CATALOGS;
type InOneLanguage<Group extends Catalog> = {
  [Key in keyof Group]: Group[Key]["en"] extends { other: string } ? Plural : Group[Key]["en"];
};

/** UI strings by group, as the browser gets them. */
export type WordGroups = { [Group in WordGroup]: InOneLanguage<(typeof CATALOGS)[Group]> };

type Intersection<Union> = (Union extends unknown ? (each: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;

/** All groups merged, as the settings and the build use them. */
export type Words = Intersection<WordGroups[WordGroup]>;

export function builtInWordsOf(language: BuiltInLanguage): Words {
  const entries = Object.values<Catalog>(CATALOGS).flatMap((catalog) => Object.entries(catalog));
  return Object.fromEntries(entries.map(([key, texts]) => [key, texts[language]])) as Words;
}

export function pickGroups(
  words: Record<string, UiString>,
  groups: WordGroup[],
): Partial<WordGroups> {
  const pick = (catalog: Catalog) =>
    Object.fromEntries(Object.keys(catalog).map((key) => [key, words[key]]));
  return Object.fromEntries(groups.map((group) => [group, pick(CATALOGS[group])]));
}
