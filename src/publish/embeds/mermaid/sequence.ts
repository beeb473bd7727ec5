import { PlainError } from "../../../model/build/problems";
import { readStatement, type Script, unsupported } from "./script";

/** Notes and frames are placed by the messages around them. This one is removed once drawn. */
export const BLANK_MESSAGE = "\ue000";

export function readSequence(statements: string[], script: Script): void {
  const actors = new Map<string, { kind: string; label: string }>();
  const steps: (
    | string
    | { from: string; arrow: string; mark: string; to: string; text: string }
  )[] = [];
  const blocks: string[] = [];
  let number: number | undefined;

  function actor(written: string, kind = "participant", label = ""): string {
    const name = written.trim();
    if (label || !actors.has(name)) actors.set(name, { kind, label: label || name });
    return script.idOf(name);
  }

  /** Messages and notes have room for one line only. */
  const oneLine = (text: string) => script.label(text.replace(/<br\s*\/?>/gi, " "));

  function message(from: string, arrow: string, mark: string, to: string, text: string): void {
    const numbered = number === undefined ? text : `${number++}. ${text}`;
    steps.push({ from: actor(from), arrow, mark, to: actor(to), text: oneLine(numbered) });
    script.edges++;
  }

  const isAfter = (pattern: RegExp) =>
    typeof steps.at(-1) === "object" || pattern.test(`${steps.at(-1)}`);
  const addBlank = (ids: string[]) => steps.push(`${ids[0]}->>${ids.at(-1)}: ${BLANK_MESSAGE}`);

  function note(side: string, names: string, text: string): void {
    const ids = names.split(",").map((name) => actor(name));
    if (!isAfter(/^(Note|n\d)/)) addBlank(ids);
    steps.push(`Note ${side} ${ids}: ${oneLine(text)}`);
  }

  /** A frame ends at its last message, so a note or nothing there would fall outside it. */
  function endBranch(): void {
    if (!isAfter(/^n\d/)) addBlank(`${steps.at(-1)}`.match(/\bn\d+(?=[,:])/g) ?? ["n0"]);
  }

  /** A line of its own is ignored, so it moves into the message before it, if it fits there. */
  function activation(statement: string, isEnd: boolean, name: string): void {
    const last = steps.findLast((step) => typeof step !== "string");
    if (!last || last.mark || actor(name) !== (isEnd ? last.from : last.to)) unsupported(statement);
    last.mark = isEnd ? "-" : "+";
  }

  function block(keyword: string, text: string): void {
    if (/else|and/.test(keyword)) endBranch();
    else blocks.push(keyword);
    // `rect` only tints the background, in a colour that is not the skin's.
    if (keyword !== "rect") steps.push(`${keyword} ${text && script.label(text)}`);
  }

  function endBlock(): void {
    if ((blocks.pop() ?? unsupported("end")) === "rect") return;
    endBranch();
    steps.push("end");
  }

  for (const statement of statements) {
    readStatement(statement, [
      [
        /^(participant|actor)\s+([^@]+?)(?:\s+as\s+(.+))?$/,
        (kind, name, label) => actor(name, kind, label),
      ],
      [/^note\s+(left of|right of|over)\s+([^:]+):(.+)$/i, note],
      [/^(loop|alt|opt|par|critical|break|rect|else|and)(?:\s+(.*))?$/, block],
      [/^end$/, endBlock],
      [/^autonumber$/, () => (number = 1)],
      [/^(de)?activate\s+(.+)$/, (de, name) => activation(statement, de !== "", name)],
      [/^([^<>:]+?)\s*(--?>>|--?>|--?\))\s*([+-]?)([^()>:]+):(.*)$/, message],
    ]);
  }
  if (blocks[0]) throw new PlainError(`"${blocks[0]}" has no "end"`);
  for (const [name, { kind, label }] of actors)
    script.lines.push(`${kind} ${script.idOf(name)} as ${script.label(label)}`);
  // A stick figure's name stands where the first message would.
  if (
    [...actors.values()].some(({ kind }) => kind === "actor") &&
    !`${steps[0]}`.endsWith(BLANK_MESSAGE)
  )
    script.lines.push(`n0->>n${actors.size - 1}: ${BLANK_MESSAGE}`);
  for (const one of steps)
    script.lines.push(
      typeof one === "string" ? one : `${one.from}${one.arrow}${one.mark}${one.to}: ${one.text}`,
    );
}
