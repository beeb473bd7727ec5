import { t } from "../words/words";

export function KeyHints({ id }: { id: string }) {
  const hints = [
    [["N", "P"], "keyChoose"],
    [[t("arrowKeys")], "keyMove"],
    [["R"], "keyTurn"],
    [["Del"], "keyRemove"],
    [["Esc"], "keyLetGo"],
  ] as const;
  return (
    <ul id={id} className="keys" aria-label={t("keys")}>
      {hints.map(([keys, does]) => (
        <li key={does}>
          {keys.map((key) => (
            <kbd key={key}>{key}</kbd>
          ))}{" "}
          {t(does)}
        </li>
      ))}
    </ul>
  );
}
