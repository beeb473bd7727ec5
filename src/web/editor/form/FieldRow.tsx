import { type ReactNode, useId } from "react";
import type { Path } from "../../../content/schema/source";
import { startsWith, useForm, wordingOf } from "./context";
import { ProblemList, WithCode } from "./ProblemList";

export interface FieldProps {
  path: Path;
  /** In a list's row: a label for screen readers alone, and no help. */
  name?: string;
  placeholder?: string;
  onEnter?(): void;
}

/** What ties a control to its label, its help and its problems. */
export interface Ties {
  id: string;
  "aria-describedby": string;
  "aria-invalid"?: true;
}

interface FieldRowProps extends FieldProps {
  /** A "frame" is for several controls. A "switch" has its label after it. */
  layout?: "frame" | "switch";
  /** Set if the fields in it show their own problems. */
  hasFields?: boolean;
  isShort?: boolean;
  children(ties: Ties, label: string): ReactNode;
}

/** A field's label, help and problems, around its controls. */
export function FieldRow({ path, name, layout, hasFields, isShort, children }: FieldRowProps) {
  const { form, problems } = useForm();
  const id = useId();
  const wording = wordingOf(form.at(path).field, path.at(-1));
  const [label, help] = name ? [name] : [wording.label, wording.help];
  const own = problems
    .filter((one) => startsWith(one.path, path) && !(hasFields && one.path.length > path.length))
    .map(({ problem }) => problem);
  const isInvalid = own.some(({ severity }) => severity === "error") || undefined;
  const controls = children(
    { id, "aria-describedby": `${id}-about`, "aria-invalid": isInvalid },
    label,
  );
  const about = (
    <div id={`${id}-about`} className="about">
      {help && (
        <p className="help">
          <WithCode text={help} />
        </p>
      )}
      <ProblemList problems={own} />
    </div>
  );
  const field = JSON.stringify(path);
  if (layout === "frame")
    return (
      <fieldset className="frame" data-field={field}>
        <legend>{label}</legend>
        {about}
        {controls}
      </fieldset>
    );
  return (
    <div className={`field ${layout ?? ""} ${isShort ? "short" : ""}`} data-field={field}>
      {layout && controls}
      <label htmlFor={id} className={name && "offscreen"}>
        {label}
      </label>
      {!layout && controls}
      {about}
    </div>
  );
}
