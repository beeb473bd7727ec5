import { formatHex, wcagContrast } from "culori";
import { PlainError } from "../../../model/build/problems";
import { checkEdgeCount, REVERSED, readStatement, type Script, unsupported } from "./script";

const ID = String.raw`[\p{L}\p{N}_]+(?:[-./][\p{L}\p{N}_]+)*`;
const QUOTED = '"[^"]*"';
/** Longest first. A third item is the nearest shape that can be drawn. */
const SHAPES = [
  ...["((( )))", "([ ])", "(( ))", "[[ ]]", "[( )]", "{{ }}", "[/ \\]", "[\\ /]"],
  ...["[/ /] \\]", "[\\ \\] /]", "> ]", "[ ]", "( )", "{ }"],
].map((shape) => {
  const [open = "", close = "", drawn = close] = shape.split(" ");
  const [start, end] = [open, close].map((one) => one.replace(/[^>]/g, "\\$&"));
  const pattern = new RegExp(
    `^\\s*${start}\\s*(${QUOTED}|[^\\]${close.slice(-1).replace("]", "")}]*?)\\s*${end}`,
  );
  return { pattern, open, close: drawn };
});
const NODE = new RegExp(String.raw`^\s*(${ID})`, "u");
const CLASS = /^:::([\w-]+)/;
const LINK =
  /^\s*(<?)(-{2,}>|-{3,}|={2,}>|={3,}|-\.+->?)(?<isHead>[ox](?=\s))?\s*(?:\|\s*("[^"]*"|[^|]*)\s*\|)?/;
const LINK_WITH_TEXT =
  /^\s*(<?)(?:--|==|-\.)\s*("[^"]*"|[^-=.>].*?)\s*(-{2,}>|-{3,}|={2,}>|={3,}|\.+->?)/;
/** A statement ends at a semicolon or a line's end, unless that is in quotes or in a label. */
export const FLOWCHART_STATEMENT =
  /(?:"[^"]*"|\[[^\]\n"]*\]|\|[^|\n"]*\||[&#]\w+;(?=.*[\])}|])|[^;\n])+/g;
const STYLE = String.raw`((?:[\w\s#%.,:-]|(?<=rgba?|hsla?)\([\d\s.,%]*\))+)`;
/** From here on, white text reads better than the skin's. */
const DARK_FILL_CONTRAST = 3;

interface Group {
  name: string;
  title: string;
  direction?: string;
  mentioned: Set<string>;
  groups: Group[];
}

/** The library splits a style at every comma, and keeps dark text on a dark fill. */
function styleOf(written: string): string {
  const style = written.replace(/\w+\([^)]*\)/g, (color) => formatHex(color) ?? "none");
  const fill = formatHex(/\bfill\s*:\s*([#\w]+)/.exec(style)?.[1]);
  const isDark = fill && wcagContrast(fill, "#fff") > DARK_FILL_CONTRAST;
  return isDark ? `color:#fff,${style}` : style;
}

function arrowOf(start: string, written: string): string {
  const hasHead = written.endsWith(">");
  if (written.includes(".")) return `${start}-.-${hasHead ? ">" : ""}`;
  const stroke = written.includes("=") ? "=" : "-";
  return start + stroke.repeat(2) + (hasHead ? ">" : stroke);
}

/** Declares every node first, in its subgraph: a label that comes after a first use is dropped. */
export function readFlowchart(statements: string[], script: Script): void {
  const nodes = new Map<string, { open: string; label: string; close: string }>();
  const root: Group = { name: "", title: "", mentioned: new Set(), groups: [] };
  const [open, closed]: [Group[], Group[]] = [[root], []];
  const links: { from: string; to: string; arrow: string; label: string }[] = [];
  const later: string[] = [];
  const classOf = (name: string) => script.idOf(`.${name}`);
  const idsOf = (names: string) => names.split(",").map((one) => script.idOf(one.trim()));

  function readChain(statement: string): void {
    let rest = statement;
    function take(pattern: RegExp): RegExpExecArray | null {
      const match = pattern.exec(rest);
      rest = rest.slice(match?.[0].length);
      return match;
    }
    function takeNodes(): string[] {
      const name = take(NODE)?.[1] ?? unsupported(statement);
      const shape = SHAPES.find(({ pattern }) => pattern.test(rest));
      if (shape) nodes.set(name, { ...shape, label: take(shape.pattern)?.[1] ?? "" });
      else if (!nodes.has(name)) nodes.set(name, { open: "[", label: name, close: "]" });
      open.at(-1)?.mentioned.add(name);
      const style = take(CLASS)?.[1];
      if (style) later.push(`class ${script.idOf(name)} ${classOf(style)}`);
      return [name, ...(take(/^\s*&/) ? takeNodes() : [])];
    }
    for (let from = takeNodes(); rest.trim(); ) {
      // An invisible link only affects the layout.
      if (take(/^\s*~{3,}/)) {
        from = takeNodes();
        continue;
      }
      const plain = take(LINK);
      const [, start = "", text, written = ""] = plain
        ? ["", plain[1], plain[4], plain[2]]
        : (take(LINK_WITH_TEXT) ?? unsupported(statement));
      if (plain?.groups?.isHead) unsupported(statement);
      const [arrow, label] = [arrowOf(start, written), text?.trim() ? script.label(text) : ""];
      const to = takeNodes();
      checkEdgeCount(links.length + from.length * to.length);
      for (const one of from)
        links.push(...to.map((other) => ({ from: one, to: other, arrow, label })));
      from = to;
    }
  }

  function openGroup(name: string, title: string): void {
    const group = { name, title, mentioned: new Set<string>(), groups: [] };
    open.at(-1)?.groups.push(group);
    open.push(group);
  }

  for (const statement of statements) {
    readStatement(statement, [
      [/^subgraph\s+([^["]+?)\s*\[([\s\S]*)\]$/, openGroup],
      [/^subgraph\s+([\s\S]+)$/, (title) => openGroup(title, title)],
      [/^end$/, () => closed.push((open.length > 1 && open.pop()) || unsupported(statement))],
      [/^direction\s+(\w\w)$/, (direction) => Object.assign(open.at(-1) ?? root, { direction })],
      [
        new RegExp(String.raw`^classDef\s+([\w,-]+)\s+${STYLE}$`),
        (names, style) =>
          later.push(
            ...names.split(",").map((name) => `classDef ${classOf(name)} ${styleOf(style)}`),
          ),
      ],
      [
        /^class\s+(.+)\s+([\w-]+)$/,
        (names, name) => later.push(`class ${idsOf(names)} ${classOf(name)}`),
      ],
      [
        new RegExp(String.raw`^style\s+(\S+)\s+${STYLE}$`),
        (names, style) => later.push(`style ${idsOf(names)} ${styleOf(style)}`),
      ],
      [
        new RegExp(String.raw`^linkStyle\s+${STYLE}$`),
        (style) => later.push(`linkStyle ${styleOf(style)}`),
      ],
      [/^/, () => readChain(statement)],
    ]);
  }
  if (open.length > 1) throw new PlainError('a subgraph has no "end"');

  // As in Mermaid, a node is in the first subgraph to end that names it.
  const homeOf = (name: string) => closed.find(({ mentioned }) => mentioned.has(name)) ?? root;
  const isGroup = (name: string) => closed.some((group) => group.name === name);
  function declare(group: Group): void {
    for (const [name, { open, label, close }] of nodes) {
      if (homeOf(name) === group && !isGroup(name))
        script.lines.push(script.idOf(name) + open + script.label(label) + close);
    }
    for (const inner of group.groups) {
      script.lines.push(`subgraph ${script.idOf(inner.name)} [${script.label(inner.title)}]`);
      if (inner.direction) script.lines.push(`direction ${inner.direction}`);
      declare(inner);
      script.lines.push("end");
    }
  }
  declare(root);

  const holds = (group: Group, inner: Group): boolean =>
    group === inner || group.groups.some((one) => holds(one, inner));
  const outerOf = (name: string) =>
    root.groups.find((group) => holds(group, homeOf(name)))?.name ?? name;
  for (const { from, to, arrow, label } of links) {
    // Subgraphs are laid out as wholes, so a reply between two of them is a loop too.
    const isAcross = outerOf(from) !== outerOf(to);
    const isBack = isAcross
      ? script.closesLoop(outerOf(from), outerOf(to))
      : script.closesLoop(from, to);
    const [start, end] = (isBack ? [to, from] : [from, to]).map((name) => script.idOf(name));
    const text = isBack ? REVERSED + label : label;
    script.lines.push(`${start} ${arrow}${text && `|${text}|`} ${end}`);
  }
  script.lines.push(
    `class ${[...nodes.keys()].map((name) => script.idOf(name))} ${classOf("default")}`,
    ...later,
  );
}
