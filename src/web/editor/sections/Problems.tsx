import type { Diagnostic } from "../../../model/build/problems";
import { WithCode } from "../form/ProblemList";
import { api } from "../state/api";
import { useSite } from "../state/site";
import { useAfterBuild } from "../state/useAfterBuild";
import { go } from "../state/view";
import { t } from "../words/words";
import { routeOfFile, targetOfProblem } from "./targets";

const KINDS = ["error", "warning", "withheld", "note"] as const;
const MAX_SHOWN = 200;

const kindOf = ({ isWithheld, severity }: Diagnostic) => (isWithheld ? "withheld" : severity);
const keyOf = ({ file, line, message }: Diagnostic) => `${file} ${line} ${message}`;

async function open(problem: Diagnostic): Promise<void> {
  const target = await targetOfProblem(problem);
  if (target) go(...target);
}

/** All that `hompy check` says, and the problems of drafts, which only the preview reads. */
export function Problems() {
  const { problems, isBuilt } = useSite();
  const { value: findings } = useAfterBuild(api.check);
  const all = [
    ...new Map(
      [...problems, ...(findings?.diagnostics ?? [])].map((one) => [keyOf(one), one]),
    ).values(),
  ];
  return (
    <div className="form" aria-busy={!findings}>
      <p className="fit" data-severity={isBuilt ? undefined : "error"}>
        {t(isBuilt ? "canBuild" : "cannotBuild")}
      </p>
      {KINDS.map((kind) => {
        const own = all.filter((one) => kindOf(one) === kind);
        return (
          own[0] && (
            <section key={kind} className="frame">
              <h2>
                {t(`${kind}List`)} ({own.length})
              </h2>
              <ul className="problems">
                {own.slice(0, MAX_SHOWN).map((problem) => {
                  const place = problem.file + (problem.line ? `:${problem.line}` : "");
                  return (
                    <li key={keyOf(problem)} data-severity={kind}>
                      {routeOfFile(problem.file) ? (
                        <button type="button" className="link" onClick={() => open(problem)}>
                          {place}
                        </button>
                      ) : (
                        <b>{place}</b>
                      )}{" "}
                      <span lang="en">
                        <WithCode text={problem.message} />
                      </span>
                    </li>
                  );
                })}
              </ul>
              {own.length > MAX_SHOWN && (
                <p className="help">{t("moreProblems", { n: own.length - MAX_SHOWN })}</p>
              )}
            </section>
          )
        );
      })}
      {findings?.lines.map((line) => (
        <p key={line} className="help" lang="en">
          {line}
        </p>
      ))}
    </div>
  );
}
