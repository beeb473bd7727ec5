import { useEffect } from "react";
import { fileForm } from "../../../content/edit/form/forms";
import { hasErrors } from "../../../model/build/problems";
import type { ApplicationReport } from "../../../model/editor/protocol";
import { slugOf } from "../../../model/pages/slugs";
import { RESUME_FORMATS, type ResumeFormat } from "../../../model/resume/design";
import { CopyText } from "../controls/CopyText";
import { Fields, FieldView } from "../form/Fields";
import { FormView } from "../form/FormView";
import { ProblemList } from "../form/ProblemList";
import { api } from "../state/api";
import { sync } from "../state/files";
import { warn } from "../state/notices";
import { formOf, resumeSource, useSite } from "../state/site";
import { flushTyping } from "../state/typing";
import { useAfterBuild } from "../state/useAfterBuild";
import { hrefOf, view } from "../state/view";
import { choiceLabel } from "../words/choices";
import { t } from "../words/words";
import { applicationName } from "./Applications";
import { ItemHead } from "./ItemHead";
import { Ticks } from "./Ticks";

const NO_PROBLEMS: ApplicationReport["problems"] = [];
const FIRST_KEYS = ["company", "label", "summary", "focus"];

async function download(file: string, format: ResumeFormat, isLetter: boolean): Promise<void> {
  flushTyping();
  await sync();
  const bytes = await api.download(file, format, isLetter);
  // The reader sees this name, so it is the owner's and not the company's.
  const owner = slugOf(formOf(resumeSource()).text(["basics", "name"]) ?? "");
  const href = URL.createObjectURL(new Blob([new Uint8Array(bytes)]));
  Object.assign(document.createElement("a"), {
    href,
    download: `${owner}-${isLetter ? "letter" : "resume"}.${format}`,
  }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function Downloads({ file, isLetter = false }: { file: string; isLetter?: boolean }) {
  const what = t(isLetter ? "downloadLetter" : "downloadResume");
  return (
    <div className="inline">
      <span>{what}</span>
      {RESUME_FORMATS.map((format) => (
        <button
          key={format}
          type="button"
          className="push"
          aria-label={`${what} ${choiceLabel(format)}`}
          onClick={({ detail }) => detail < 2 && download(file, format, isLetter).catch(warn)}
        >
          {choiceLabel(format)}
        </button>
      ))}
    </div>
  );
}

function fitOf(report?: ApplicationReport, error?: string): [text: string, severity?: string] {
  if (error || hasErrors(report?.problems ?? [])) return [t("cannotMake"), "error"];
  if (report?.excessLines) return [t("runsOver", { n: report.excessLines }), "warning"];
  return [report?.pages ? t("pageCount", { n: report.pages }) : t("loading")];
}

export function ApplicationSection({ file }: { file: string }) {
  const source = fileForm("application", file, useSite().languages);
  const { value: report, error } = useAfterBuild(() => sync().then(() => api.application(file)));
  const { pdf, link, hasLetter, ticks = [], problems = NO_PROBLEMS } = report ?? {};
  const [fit, severity] = fitOf(report, error);
  useEffect(() => {
    view.set({
      pdf: { bytes: pdf ? Uint8Array.from(atob(pdf), (one) => one.charCodeAt(0)) : undefined },
    });
  }, [pdf]);
  useEffect(() => () => view.set({ pdf: undefined }), []);
  const others = Object.keys(source.root.fields ?? {}).filter((key) => !FIRST_KEYS.includes(key));
  return (
    <>
      <ItemHead section="applications" files={[file]}>
        <b>{applicationName(file)}</b>
      </ItemHead>
      <FormView source={source} problems={problems}>
        <p role="status" className="fit" data-severity={severity}>
          {fit}
        </p>
        {error && <ProblemList problems={[{ severity: "error", file, message: error }]} />}
        <Downloads file={file} />
        {hasLetter && <Downloads file={file} isLetter />}
        {link ? (
          <CopyText label={t("taggedLink")} text={link} />
        ) : (
          report && (
            <p className="help">
              <a href={hrefOf({ section: "publish" })}>{t("needsUrl")}</a>
            </p>
          )
        )}
        <ProblemList
          problems={problems.filter(({ message }) => /^(omit|include)\b/.test(message))}
        />
        <Ticks ticks={ticks} />
        <Fields path={[]} keys={FIRST_KEYS} />
        <div className="fields">
          <FieldView path={["pdf", "pages"]} />
        </div>
        <Fields path={[]} keys={others} />
      </FormView>
    </>
  );
}
