import { type ReactNode, useMemo } from "react";
import type { FormSource } from "../../../content/edit/form/form";
import { filesIn } from "../../../content/edit/form/forms";
import { placeOfProblem, placesOf } from "../../../content/edit/form/places";
import { dataFileOf } from "../../../content/edit/text/dataFile";
import type { Diagnostic } from "../../../model/build/problems";
import { useStore } from "../../site/runtime/store";
import { SourceView } from "../code/SourceView";
import { type Change, edit, editTyped } from "../state/edits";
import { fileNamed, textOf, useFiles } from "../state/files";
import { formOf, useSite } from "../state/site";
import { hrefOf, view } from "../state/view";
import { t } from "../words/words";
import { FormContext, type FormOptions, type FormScope } from "./context";
import { ProblemList } from "./ProblemList";
import { useFollowFocus } from "./useFollowFocus";

interface FormViewProps extends FormOptions {
  source: FormSource;
  /** Those that the build does not report, such as an application's. */
  problems?: Diagnostic[];
  /** Set if the children show the problems that belong to no field. */
  showsOwnProblems?: boolean;
  children: ReactNode;
}

/** Opens a form's files for the fields in it, or shows them as source if a form is not safe. */
export function FormView({
  source,
  problems,
  showsOwnProblems,
  children,
  ...options
}: FormViewProps) {
  const site = useSite();
  const { route } = useStore(view);
  const names = filesIn(source);
  const isOpen = useFiles(names);
  const form = formOf(source);
  const all = problems ?? site.problems;
  // Diagnostics describe the text that was built, so they are placed once for each build.
  const placed = useMemo(() => {
    const own = isOpen ? all.filter(({ file }) => names.includes(file)) : [];
    const places = own[0] ? placesOf(form) : [];
    return own.map((problem) => ({ problem, path: placeOfProblem(places, problem)?.path ?? [] }));
  }, [all, isOpen, source.file]);
  const follow = useFollowFocus(form, options.pageOf);
  if (!isOpen) return <p className="waiting">{t("loading")}</p>;

  const unreadable = names.map(fileNamed).find((file) => file?.error && file.text === null);
  if (unreadable)
    return (
      <ProblemList
        problems={[{ severity: "error", file: source.file, message: `${unreadable.error}` }]}
      />
    );
  const broken = names.find((name) => dataFileOf(name, textOf(name)).problem);
  if (broken || route.isSource) return <SourceView names={names} broken={broken} problems={all} />;

  const scope: FormScope = {
    ...options,
    form,
    problems: placed,
    change(path, apply, typedKey) {
      const { aroundWrite = (_texts, _path, write) => write() } = options;
      const change: Change = (texts) =>
        aroundWrite(texts, path, () => apply(formOf(source, texts)));
      if (typedKey) editTyped(`${source.file} ${typedKey}`, change);
      else edit(change);
    },
  };

  const unplaced = placed.flatMap(({ path, problem }) => (path.length === 0 ? problem : []));
  return (
    <FormContext value={scope}>
      <div className="form" onFocusCapture={follow}>
        {!showsOwnProblems && (
          <ProblemList problems={unplaced.filter(({ severity }) => severity === "error")} />
        )}
        {children}
        <p className="sourceLink">
          <a href={hrefOf({ ...route, isSource: true })}>
            {t("editSource", { file: source.file })}
          </a>
        </p>
      </div>
    </FormContext>
  );
}
