import type { FieldMap } from "../../content/syntax/fieldMap";
import type { ResumeDraft } from "../draft";
import { isHidden, withoutHidden } from "../hidden";
import type { CvItem } from "../items";
import { fromHtml } from "../text/fromHtml";
import { readDates } from "./readDates";

const TITLES = ["company", "institution", "school", "organization", "name", "title", "language"];
const SUBTITLES = [
  ...["position", "studyType", "degree", "issuer", "awarder", "publisher"],
  ...["proficiency", "fluency"],
];

/** A link is { href, label } in version 4, and { url, label } in version 5. */
export function linkIn(draft: ResumeDraft, fields: FieldMap): string | undefined {
  const link = fields.group("website", "url");
  if (isHidden(link)) {
    if (link.skip("href", "url")) draft.leaveOut("hidden", "a link");
    return undefined;
  }
  const url = link.text("href", "url") ?? fields.text("website", "url");
  const label = link.text("label")?.toLowerCase();
  if (label && !url?.toLowerCase().includes(label)) draft.leaveOut("noPlace", "a link's label");
  return url;
}

/** `description` is HTML in version 5. In version 4 it is a plain line, beside the HTML `summary`. */
function textsIn(fields: FieldMap, type: string | undefined): Pick<CvItem, "subtitle" | "text"> {
  const subtitle = fields.text(...SUBTITLES);
  const isPlain = fields.has("summary") || type === "skills" || type === "languages";
  if (!isPlain) return { subtitle, text: fromHtml(fields.text("description", "content")) };
  return {
    subtitle: subtitle ?? fields.text("description"),
    text: fromHtml(fields.text("summary")),
  };
}

export function readItem(
  draft: ResumeDraft,
  fields: FieldMap,
  type?: string,
  showsLevels = true,
): CvItem {
  const { subtitle, text } = textsIn(fields, type);
  const level = Number(fields.text("level"));
  const rating = showsLevels && level > 0 ? `${level}/5` : undefined;
  if (rating && subtitle)
    draft.leaveOut("noPlace", "the dots beside a level that is also in words");
  if (fields.skip("phone")) draft.leaveOut("private", "a referee's contacts");
  return {
    title: fields.text(...TITLES),
    subtitle: subtitle ?? rating,
    area: fields.text("area"),
    score: fields.text("score", "grade"),
    location: fields.text("location"),
    ...readDates(draft, fields),
    url: linkIn(draft, fields),
    keywords: fields.texts("keywords"),
    text,
  };
}

/** Each role at a company becomes an entry. Reactive Resume then hides the job's description. */
export function withRoles(draft: ResumeDraft, fields: FieldMap, item: CvItem): CvItem[] {
  const roles = withoutHidden(draft, fields.groups("roles"), "a role").filter((role) => {
    if (!role.text("position")) draft.leaveOut("hidden", "a role with no position");
    return role.text("position");
  });
  if (roles.length === 0) return [item];
  const { title, location, url, subtitle, startDate, endDate, text = [] } = item;
  if (text.length > 0) draft.leaveOut("hidden", "the description of a job that has roles");
  const items = roles.map((role) => ({ ...readItem(draft, role), title, location, url }));
  const hasOwnPosition = subtitle && items.every((role) => role.subtitle !== subtitle);
  const hasOwnDates =
    (startDate ?? endDate) && items.some((role) => !(role.startDate ?? role.endDate));
  return hasOwnPosition || hasOwnDates ? [{ ...item, text: [] }, ...items] : items;
}
