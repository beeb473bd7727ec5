// State, class and entity-relationship diagrams.
import { REVERSED, readStatement, type Script, unsupported } from "./script";

const NAME = String.raw`[\p{L}\p{N}_]+(?:[-./][\p{L}\p{N}_]+)*`;
const whole = (source: string) => new RegExp(`^${source.replaceAll(" ", String.raw`\s*`)}$`, "u");
const DIRECTION = /^direction\s+\w\w$/;

export function readStates(statements: string[], script: Script): void {
  const STATE = String.raw`(\[\*\]|${NAME})`;
  const labels = new Map<string, string[]>();
  const composites = new Set<string>();
  const lines: string[] = [];
  function state(name: string, description = ""): string {
    if (name === "[*]") return name;
    labels.set(name, [...(labels.get(name) ?? []), ...(description ? [description] : [])]);
    return script.idOf(name);
  }
  /** Naming a state again puts it in the composite state that is open. */
  const mention = (name: string, description?: string) =>
    lines.push(`${state(name, description)} : -`);
  function composite(title: string, name: string): void {
    composites.add(name);
    lines.push(`state "${script.label(title || name)}" as ${script.idOf(name)} {`);
  }
  function transition(from: string, to: string, text: string): void {
    const [start, end, label] = [state(from), state(to), text && script.label(text)];
    // Each [*] is a state of its own.
    const isBack = script.closesLoop(from, to === "[*]" ? "" : to);
    lines.push(
      isBack
        ? `${end} --> ${start} : ${REVERSED}${label}`
        : `${start} --> ${end}${label && ` : ${label}`}`,
    );
  }
  for (const statement of statements) {
    readStatement(statement, [
      [DIRECTION, () => lines.push(statement)],
      [/^\}$/, () => lines.push(statement)],
      [whole(String.raw`state\s+(?:"([^"]+)" as\s+)?(${NAME}) \{`), composite],
      [whole(String.raw`state\s+"([^"]+)" as\s+(${NAME})`), (text, name) => mention(name, text)],
      [whole(`${STATE} --> ${STATE}(?: :(?!::)(.*))?`), transition],
      [whole(`(${NAME})(?: :(?!::)(.+))?`), mention],
    ]);
  }
  // A state is drawn with the first label that it gets, so all are declared first.
  for (const [name, texts] of labels) {
    if (composites.has(name) && texts[0]) unsupported(`${name}: ${texts[0]}`);
    if (!composites.has(name))
      script.lines.push(`${script.idOf(name)} : ${script.label(texts.join("<br>") || name)}`);
  }
  script.lines.push(...lines);
}

export function readClasses(statements: string[], script: Script): void {
  const CLASS = String.raw`(${NAME})(?:~(\w+)~)?`;
  const ARROW = String.raw`(<\|--|<\|\.\.|\*--|o--|<--|<\.\.|--\|>|\.\.\|>|--\*|--o\s|-->|\.\.>|--)`;
  const { lines } = script;
  const named = new Set<string>();
  let isInClass = false;
  function name(written: string): string {
    if (!named.has(written)) script.labels.push(written);
    named.add(written);
    return written;
  }
  /** As one word, since the library takes a field's first word for its type and moves it. */
  function member(written: string): string {
    const [, visibility, text = "", mark] = /^([-+#~]?)\s*(.*?)([$*]?)$/.exec(written.trim()) ?? [];
    const generic = text.replace(/(?<=\w)~(?=\w)/g, "<").replaceAll("~", ">");
    const [, start = "", parameters, early, end = ""] =
      /^(.+?)\((.*)\)([$*]?)[\s:]*(.*)$/.exec(generic) ?? [];
    if (parameters === undefined) return visibility + script.word(generic) + mark;
    return `${visibility}${script.word(start)}${early || mark}(${parameters && script.word(parameters)}) ${end && script.word(end)}`;
  }
  function relation(
    from: string,
    fromCount: string,
    arrow: string,
    toCount: string,
    to: string,
    text: string,
  ) {
    const [left, right] = [fromCount, toCount].map((one) => one && `"${script.label(one)}" `);
    lines.push(
      `${name(from)} ${left}${arrow.trim()} ${right}${name(to)}${text && ` : ${script.label(text)}`}`,
    );
    script.edges++;
  }
  function declare(id: string, generic: string, brace: string): void {
    lines.push(`class ${name(id)}${generic && `~${generic}~`} ${brace === "{" ? brace : ""}`);
    isInClass = brace === "{";
  }
  for (const statement of statements) {
    if (isInClass) {
      isInClass = statement !== "}";
      lines.push(isInClass && !/^<<\w+>>$/.test(statement) ? member(statement) : statement);
      continue;
    }
    readStatement(statement, [
      // The layout is always top to bottom.
      [DIRECTION, () => {}],
      [whole(String.raw`class\s+${CLASS} (\{|\{ \})?`), declare],
      [
        whole(String.raw`<<(\w+)>> (${NAME})`),
        (note, id) => lines.push(`class ${name(id)} { <<${note}>> }`),
      ],
      [whole(`(${NAME}) (?:"([^"]*)")? ${ARROW} (?:"([^"]*)")? (${NAME})(?: :(.*))?`), relation],
      [whole(`(${NAME}) :(?!::)(.+)`), (id, text) => lines.push(`${name(id)} : ${member(text)}`)],
    ]);
  }
}

export function readEntities(statements: string[], script: Script): void {
  const ENTITY = `("[^"]+"|${NAME})`;
  const { lines } = script;
  const entities = new Map<string, string>();
  let isInEntity = false;
  function entity(written: string): string {
    const name = written.replaceAll('"', "");
    if (!entities.has(name)) entities.set(name, script.word(name));
    return entities.get(name) ?? "";
  }
  function relation(from: string, line: string, to: string, text: string): void {
    // The label of a relation to itself would cover its loop and both marks.
    if (from === to) unsupported(`${from} ${line} ${to}`);
    // "}o" is not read, but its mirror image is.
    lines.push(`${entity(from)} ${line.replace("}o", "o{")} ${entity(to)} : ${script.label(text)}`);
    script.edges++;
  }
  /** A comment would only be a tooltip, which a picture lacks, so it follows the name. */
  function attribute(type: string, name: string, keys: string, comment: string): void {
    const text = script.word(comment ? `${name} (${comment})` : name);
    lines.push(`${script.label(type)} ${text} ${script.label(keys.replaceAll(",", " "))}`);
  }
  for (const statement of statements) {
    const isEnd = statement === "}";
    if (isEnd) lines.push(statement);
    else if (isInEntity)
      readStatement(statement, [
        [/^(\S+)\s+([^\s"]+)((?:[\s,]+[PFU]K)*)\s*(?:"([^"]*)")?$/, attribute],
      ]);
    else
      readStatement(statement, [
        [DIRECTION, () => {}],
        [
          whole(String.raw`${ENTITY} (\{)?`),
          (name, brace) => lines.push(`${entity(name)} {`, brace ? "" : "}"),
        ],
        [whole(String.raw`${ENTITY} ([|}][|o](?:--|\.\.)[|o][|{]) ${ENTITY} :(.*)`), relation],
      ]);
    isInEntity = !isEnd && (isInEntity || statement.endsWith("{"));
  }
}
