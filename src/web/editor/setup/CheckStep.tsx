import { FORM_FIELDS } from "../../../content/edit/form/forms";
import type { Path } from "../../../content/schema/source";
import type { SetupState } from "../../../model/editor/setup";
import { joinFilled } from "../../../model/text/joinFilled";
import { useForm, useIsWanted } from "../form/context";
import { Disclosure } from "../form/Disclosure";
import { Fields } from "../form/Fields";
import { FormView } from "../form/FormView";
import { keysOf } from "../sections/sections";
import { formOf, resumeSource, useSite } from "../state/site";
import { t } from "../words/words";

const MAIN = ["work", "education", "projects", "skills"];
const BASICS = Object.keys(FORM_FIELDS.resume.fields?.basics?.fields ?? {});

/** What an entry's title lacks for a check at a glance: its dates and its keywords. */
function detailsOf(path: Path): string | undefined {
  const form = formOf(resumeSource());
  const has = (key: string) => form.at(path).field.fields?.[key] !== undefined;
  const [start, end] = ["startDate", "endDate"].map(
    (key) => (has(key) && form.text([...path, key])) || "",
  );
  const tags = [...path, "keywords"];
  const keywords = has("keywords")
    ? form.indexes(tags).map((index) => form.text([...tags, index]))
    : [];
  return joinFilled(
    [start ? `${start} – ${end || t("ongoing")}` : end, keywords.join(", ")],
    " · ",
  );
}

function ReadFields() {
  const { form, problems } = useForm();
  const isWanted = useIsWanted();
  // The photo has a step of its own, unless the resume names one that is not there.
  const showsPhoto =
    problems.some(({ path }) => path[1] === "image") || isWanted(["basics", "image"]);
  const others = keysOf("otherSections");
  const filled = others.filter((key) => form.indexes([key]).length > 0);
  return (
    <>
      <Fields path={["basics"]} keys={BASICS.filter((key) => key !== "image" || showsPhoto)} />
      <Fields path={[]} keys={[...MAIN, ...filled]} />
      <Disclosure label={t("otherSections")} isWanted={false}>
        {() => <Fields path={[]} keys={others.filter((key) => !filled.includes(key))} />}
      </Disclosure>
    </>
  );
}

export function CheckStep({ source }: SetupState) {
  const site = useSite();
  const { unplaced = [], leftOut = [], advice = [] } = source ?? {};
  const about = source?.isPdf ? "checkAbout" : "checkAboutText";
  return (
    <FormView source={resumeSource(site)} asideOf={detailsOf}>
      <p className="lead">{t(source ? about : "blankAbout")}</p>
      {unplaced[0] && (
        <details className="report" data-severity="warning" open={unplaced.length <= 5}>
          <summary>{t("unplaced", { n: unplaced.length })}</summary>
          <pre>{unplaced.join("\n")}</pre>
        </details>
      )}
      {(leftOut[0] ?? advice[0]) && (
        <details className="report">
          <summary>{t("leftOut")}</summary>
          <pre lang="en">{[...leftOut, ...advice].join("\n")}</pre>
        </details>
      )}
      <ReadFields />
    </FormView>
  );
}
