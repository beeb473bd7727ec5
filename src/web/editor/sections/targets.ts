// Finds the place in the editor that has a file, a field or a diagnostic's cause.
import type { FormSource } from "../../../content/edit/form/form";
import { fileForm, filesIn } from "../../../content/edit/form/forms";
import { type FieldPlace, placeOfProblem, placesOf } from "../../../content/edit/form/places";
import type { Diagnostic } from "../../../model/build/problems";
import { sync } from "../state/files";
import { folderOf } from "../state/media";
import { currentSite, formOf, resumeSource, settingsSource } from "../state/site";
import type { FocusRequest, Route } from "../state/view";
import { albumFolder, albumRootOf } from "./Album";
import { type FormName, sectionOfKey } from "./sections";

export type Target = [Route, FocusRequest?];

export const mainForms = (): [FormName, FormSource][] => [
  ["resume", resumeSource()],
  ["settings", settingsSource()],
];

export const targetIn = (form: FormName, { path, language }: FieldPlace): Target => [
  { section: sectionOfKey(form, path[0]) },
  { path, language },
];

function albumRoute(file: string): Route {
  const inside = folderOf(file).slice(albumRootOf(currentSite()).length, -1);
  return { section: "album", item: inside || "." };
}

export const pictureTarget = (file: string): Target => [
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
