import { appColumn } from "../../desktop/apps";
import type { BuiltInLanguage, Catalog, Plural, UiString } from "./catalog";
import * as common from "./common";
import * as desktop from "./desktop";
import * as embeds from "./embeds";
import * as guestbook from "./guestbook";
import * as music from "./music";
import * as portfolio from "./portfolio";
import * as resume from "./resume";
import * as room from "./room";
import * as windowedDesktop from "./windowedDesktop";
import * as work from "./work";

/** All UI strings, in one group for each export. Keys must be unique, because `Words` merges them. */
export const CATALOGS = {
  ...common,
  ...desktop,
  ...portfolio,
  ...resume,
  ...music,
  ...guestbook,
  ...room,
  ...work,
  ...embeds,
  ...windowedDesktop,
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
