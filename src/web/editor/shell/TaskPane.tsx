import { SECTION_GROUPS, SECTIONS, type SectionName } from "../sections/sections";
import { useSite } from "../state/site";
import { hrefOf } from "../state/view";
import { t } from "../words/words";

export function TaskPane({ current }: { current: SectionName }) {
  const faults = useSite().problems.filter(({ severity }) => severity !== "note");
  const severity = faults.some((one) => one.severity === "error") ? "error" : "warning";
  return (
    <nav className="taskPane" aria-label={t("sections")}>
      {SECTION_GROUPS.map(([title, names]) => (
        <div key={title}>
          <p id={title}>{t(title)}</p>
          <ul aria-labelledby={title}>
            {names.map((name) => (
              <li key={name}>
                <a
                  href={hrefOf({ section: name })}
                  aria-current={name === current ? "page" : undefined}
                >
                  <img src={SECTIONS[name].icon} alt="" />
                  {t(name)}
                  {name === "problems" && faults[0] && (
                    <mark data-severity={severity}>{faults.length}</mark>
                  )}
                </a>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </nav>
  );
}
