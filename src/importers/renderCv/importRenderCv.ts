import { FieldMap } from "../../content/syntax/fieldMap";
import type { Tree } from "../../content/syntax/tree";
import { addContact, addPhone, addWebsite } from "../contacts";
import type { ResumeDraft } from "../draft";
import { refuseStrayFlags, withoutHidden } from "../hidden";
import { addPhoto } from "../photo";
import { leftOutAsPrivate, sectionForTitle } from "../sectionTitles";
import { wordsAndLinks } from "../text/fromMarkdown";
import { addSection } from "./addSection";
import { profileUrl } from "./networks";
import { hasOutsideTemplates } from "./printedFields";

/** "selected_honors" is shown as "Selected honors". */
const titleOf = (key: string) =>
  key.replaceAll("_", " ").replace(/^\p{Ll}/u, (first) => first.toUpperCase());

function addBasics(draft: ResumeDraft, cv: FieldMap): void {
  const words = (...keys: string[]) => wordsAndLinks(cv.text(...keys)).words;
  const shown = (key: string) => withoutHidden(draft, cv.groups(key), "a profile");
  const [email, ...otherEmails] = cv.texts("email");
  Object.assign(draft.basics, {
    name: words("name"),
    label: words("headline", "label"),
    email,
    location: { city: words("location") },
  });
  for (const phone of cv.texts("phone")) addPhone(draft, phone);
  for (const url of cv.texts("website")) addWebsite(draft, url);
  for (const profile of shown("social_networks")) {
    const [network, username] = [profile.text("network"), profile.text("username")];
    const url = profileUrl(network, username);
    addContact(draft, { network, username: url ? undefined : username, url });
  }
  for (const username of otherEmails) addContact(draft, { network: "Email", username });
  for (const connection of shown("custom_connections")) {
    const [url, icon] = [connection.text("url"), connection.text("fontawesome_icon")];
    const label = wordsAndLinks(connection.text("placeholder")).words;
    addContact(draft, url ? { network: label, url, icon } : { username: label, icon });
  }
}

/** Accepts the keys of RenderCV 1 and 2. */
export async function importRenderCv(draft: ResumeDraft, tree: Tree, path: string): Promise<void> {
  const root = new FieldMap(tree);
  const cv = root.group("cv");
  addBasics(draft, cv);
  await addPhoto(draft, cv.text("photo"), path);

  draft.setLocale(root.group("locale", "locale_catalog").text("language"));
  if (hasOutsideTemplates(root)) {
    const hint = "Check resume.yaml for anything that they leave out.";
    draft.advice.add(`Templates outside this file were not read. ${hint}`);
  }

  const design = root.group("design");
  const sections = cv.group("sections").pairs;
  refuseStrayFlags([
    ...root.pairs,
    ...cv.pairs,
    ...sections.filter(({ tree }) => !Array.isArray(tree)),
  ]);
  const hasSummary = sections.some(({ key }) => sectionForTitle(titleOf(key)) === "summary");
  for (const [index, { key, tree }] of sections.entries()) {
    const title = titleOf(key);
    if (leftOutAsPrivate(draft, title)) continue;
    const trees = (Array.isArray(tree) ? tree.map((item) => item.tree) : [tree]).filter(Boolean);
    addSection(draft, title, trees, { design, isOpening: index === 0 && !hasSummary });
  }
  cv.skip("sort_entries");
  draft.leaveOutUnread(cv, "cv");
  if (/\$\$|\\[a-z]+\{|#[a-z]+[([]/.test(JSON.stringify([draft.basics, ...draft.entries]))) {
    draft.advice.add("Math and some Typst or LaTeX commands are kept as written. Reword them.");
  }
}
