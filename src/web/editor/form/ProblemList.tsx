import type { Diagnostic } from "../../../model/build/problems";
import { t } from "../words/words";

/** Shows `code` in a help text or a message as code. */
export const WithCode = ({ text }: { text: string }) =>
  text
    .split("`")
    .map((part, index) => (index % 2 ? <code key={`${index} ${part}`}>{part}</code> : part));

/** Beside its field, a message needs no path before it. */
const withoutPath = (message: string) => message.replace(/^[\w.[\]/-]+: (?=\S)/, "");

export const isPlaceholder = (message: string) => message.includes(" is a placeholder.");

interface ProblemListProps {
  id?: string;
  problems: Diagnostic[];
  /** Makes each a link to its line. */
  onLine?(line: number): void;
}

export function ProblemList({ id, problems, onLine }: ProblemListProps) {
  if (problems.length === 0) return null;
  return (
    <ul id={id} className="problems">
      {problems.map(({ severity, line, message, isWithheld }, index) => (
        <li key={`${index} ${message}`} data-severity={isWithheld ? "withheld" : severity}>
          <span className="offscreen">{t(severity)}: </span>
          {onLine && line && (
            <button type="button" className="link" onClick={() => onLine(line)}>
              {t("line", { n: line })}
            </button>
          )}{" "}
          {isPlaceholder(message) ? (
            t("isPlaceholder")
          ) : (
            <span lang="en">
              <WithCode text={withoutPath(message)} />
            </span>
          )}
        </li>
      ))}
    </ul>
  );
}
