const COMMAND = /Mac|iP/.test(navigator.platform) ? "Cmd" : "Ctrl";

const HINTS = [
  [["N", "P"], "choose a piece"],
  [["Arrows"], "move"],
  [["R"], "turn"],
  [["Del"], "remove"],
  [[`${COMMAND}+Z`], "undo"],
  [[`${COMMAND}+Y`], "redo"],
  [[`${COMMAND}+S`], "save"],
  [["Esc"], "let go, close"],
] as const;

export function KeyHints({ id }: { id: string }) {
  return (
    <ul id={id} className="keys" aria-label="Keys">
      {HINTS.map(([keys, does]) => (
        <li key={does}>
          {keys.map((key) => (
            <kbd key={key}>{key}</kbd>
          ))}{" "}
          {does}
        </li>
      ))}
    </ul>
  );
}
