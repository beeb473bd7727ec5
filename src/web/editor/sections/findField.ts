// Finds the place in the editor that a diagnostic or a click in the preview is about.
import type { FormSource } from "../../../content/edit/form/form";
import { fileForm, filesIn } from "../../../content/edit/form/forms";
import { type FieldPlace, placeOfProblem, placesOf } from "../../../content/edit/form/places";
import type { Diagnostic } from "../../../model/build/problems";
import { type PreviewClick, searchKeyOf } from "../../../model/editor/protocol";
import { inEdition } from "../../../model/i18n/languages";
import { startsWith } from "../form/context";
import { sync, textOf } from "../state/files";
import { folderOf } from "../state/media";
import { currentSite, formOf, resumeSource, settingsSource } from "../state/site";
import { type FocusRequest, languageOfPage, type Route } from "../state/view";
import { albumFolder, albumRootOf } from "./Album";
import { type FormName, sectionOfKey } from "./sections";

export type Target = [Route, FocusRequest?];

/** A shorter text is found inside too many others. */
const MIN_PART_LENGTH = 4;

const mainForms = (): [FormName, FormSource][] => [
  ["resume", resumeSource()],
  ["settings", settingsSource()],
];

const targetIn = (form: FormName, { path, language }: FieldPlace): Target => [
  { section: sectionOfKey(form, path[0]) },
  { path, language },
];

function albumRoute(file: string): Route {
  const inside = folderOf(file).slice(albumRootOf(currentSite()).length, -1);
  return { section: "album", item: inside || "." };
}

const pictureTarget = (file: string): Target => [
  albumRoute(file),
  { path: [file.slice(folderOf(file).length)] },
];

/** The section that has a file, if any does. */
export function routeOfFile(file: string): Route | undefined {
  const { documents, applications, album, captionFiles } = currentSite();
  const document = documents.find((one) => one.file === file);
  const [form] = mainForms().find(([, source]) => filesIn(source).includes(file)) ?? [];
  if (form) return { section: form === "resume" ? "basics" : "advanced" };
  if (document) return { section: document.kind, item: file };
  if (applications.includes(file)) return { section: "applications", item: file };
  const isInAlbum = captionFiles.includes(file) || album.some((one) => one.file === file);
  return isInAlbum ? albumRoute(file) : undefined;
}

export async function targetOfProblem(problem: Diagnostic): Promise<Target | undefined> {
  const { file, line } = problem;
  const [site, route] = [currentSite(), routeOfFile(file)];
  if (!route) return undefined;
  if (site.album.some((one) => one.file === file)) return pictureTarget(file);
  await sync(file);
  const [form, main] = mainForms().find(([, source]) => filesIn(source).includes(file)) ?? [];
  const kind = site.documents.find((one) => one.file === file)?.kind;
  const source =
    main ??
    (route.section === "album"
      ? albumFolder(site, folderOf(file)).source
      : fileForm(kind ?? "application", file, site.languages));
  const place = placeOfProblem(placesOf(formOf(source)), problem);
  // An unknown key has no field, and is only in the source.
  const isStray = /no such (key|setting|section)/.test(problem.message);
  if (place && !isStray) return form ? targetIn(form, place) : [route, { path: place.path }];
  return [{ ...route, isSource: !kind && line !== undefined }, line ? { line } : undefined];
}

/** The fields whose text is the clicked one, or else holds it, or else is the longest in it. */
function matchesOf<Place extends { key: string }>(places: Place[], clicked: string): Place[] {
  const inside = places.filter(({ key }) => key.length >= MIN_PART_LENGTH && clicked.includes(key));
  const longest = Math.max(...inside.map(({ key }) => key.length));
  const rankings = [
    places.filter(({ key }) => key === clicked),
    clicked.length >= 3 * MIN_PART_LENGTH ? places.filter(({ key }) => key.includes(clicked)) : [],
    inside.filter(({ key }) => key.length === longest),
  ];
  return rankings.find((found) => found[0]) ?? [];
}

export async function targetOfClick({
  path = "",
  texts,
  part,
}: PreviewClick): Promise<Target | undefined> {
  if (part === "room") return [{ section: "room" }];
  const { documents, album, prefixes } = currentSite();
  const language = languageOfPage(path);
  const keys = texts.map(searchKeyOf).filter(Boolean);
  const [clicked = ""] = keys;
  const onPage = [path, path.slice(prefixes[language]?.length)].flatMap((one) =>
    documents.filter((it) => it.path === one),
  )[0];
  if (onPage) await sync(onPage.file);
  const titled = [onPage ?? [], documents]
    .flat()
    .find(({ title, project }) => !project && searchKeyOf(title) === clicked);
  if (titled) return [{ section: titled.kind, item: titled.file }, { path: ["title"] }];
  const picture = album.find(
    (one) =>
      (one.path && inEdition(prefixes[language], one.path) === path && part) ||
      searchKeyOf(one.caption ?? "") === (clicked || "?"),
  );
  if (picture) return pictureTarget(picture.file);

  const places = mainForms()
    .flatMap(([form, source]) =>
      placesOf(formOf(source)).map((place) => ({
        ...place,
        form,
        key: searchKeyOf(place.text ?? ""),
      })),
    )
    .filter(
      ({ key, field }) =>
        key && field.kind === "text" && field.format !== "file" && field.control !== "folder",
    )
    .sort((a, b) => Number(b.language === language) - Number(a.language === language));
  const isInBody =
    onPage &&
    !places.some(({ key }) => key === clicked) &&
    searchKeyOf(textOf(onPage.file)).includes(clicked.slice(0, 24));
  const inBody: Target | undefined = onPage && [
    { section: onPage.kind, item: onPage.file },
    { text: texts.find((one) => one.length > 12) ?? texts[0] },
  ];
  if (isInBody) return inBody;

  const found =
    keys
      .slice(0, 3)
      .map((key) => matchesOf(places, key))
      .find((all) => all[0]) ?? [];
  // Of two entries with the same text, the one whose other texts are nearest to the click.
  const nearness = ({ path: own, form }: (typeof places)[number]) =>
    places
      .filter((one) => one.form === form && own.length > 2 && startsWith(one.path, own.slice(0, 2)))
      .reduce((sum, { key }) => sum + keys.filter((text) => text.includes(key)).length, 0);
  const [best] = found.toSorted((a, b) => nearness(b) - nearness(a));
  if (!best) return inBody;
  const [section, index, key] = best.path;
  // A picture is found by its description, which is its subject's name.
  if (part && section === "basics" && index === "name")
    return [{ section: "basics" }, { path: ["basics", "image"] }];
  return targetIn(
    best.form,
    part && section === "projects" && key === "name"
      ? { ...best, path: [section, index ?? 0, "cover"] }
      : best,
  );
}
