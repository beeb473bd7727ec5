// Finds the field that a click in the preview is about, by the text that was clicked.
import { placesOf } from "../../../content/edit/form/places";
import { type PreviewClick, searchKeyOf } from "../../../model/editor/protocol";
import { inEdition } from "../../../model/i18n/languages";
import { startsWith } from "../form/context";
import { mainForms, pictureTarget, type Target, targetIn } from "../sections/targets";
import { sync, textOf } from "../state/files";
import { currentSite, formOf } from "../state/site";
import { languageOfPage } from "../state/view";

/** A shorter text is found inside too many others. */
const MIN_PART_LENGTH = 4;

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
