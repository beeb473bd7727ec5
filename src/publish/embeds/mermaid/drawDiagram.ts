import { renderMermaidSVG } from "beautiful-mermaid";
import subsetFont from "subset-font";
import { PlainError, snippetOf } from "../../../model/build/problems";
import type { Skin } from "../../../model/site/skins";
import { boundsOf, flawOf, textOfSvg } from "./checkDrawing";
import { FLOWCHART_STATEMENT, readFlowchart } from "./flowchart";
import { readClasses, readEntities, readStates } from "./models";
import { BLANK_LABEL, checkEdgeCount, REVERSED, restorePunctuation, Script } from "./script";
import { BLANK_MESSAGE, readSequence } from "./sequence";

const MAX_CHARACTERS = 10_000;

const FRONT_MATTER = /^\s*---\n([\s\S]*?)\n\s*---\n/;
/** A description, which the source already gives, and settings such as a theme. */
const IGNORED = /%%\{[\s\S]*?\}%%|^\s*accDescr(?:\s*\{[^}]*\}|\s*:.*)/gm;
const BLANKS = new RegExp(
  `<g class="(message"[^>]*"${BLANK_MESSAGE}|edge-label"[^>]*"[${BLANK_LABEL}${REVERSED}])"[^]*?</g>`,
  "g",
);
const REVERSED_ARROW = new RegExp(
  `(data-arrow-start="false"[^>]*data-label="${REVERSED}[^>]*)marker-end="url\\(#arrowhead`,
  "g",
);
/** A lifeline would strike through the text on it. */
const HALO = ".actor>g~text,.message text{paint-order:stroke;stroke:#fff;stroke-width:3px}";
const READERS: [header: RegExp, read: (statements: string[], script: Script) => void][] = [
  [/^sequenceDiagram$/, readSequence],
  [/^stateDiagram(-v2)?$/, readStates],
  [/^classDiagram$/, readClasses],
  [/^erDiagram$/, readEntities],
];

function readDiagram(source: string): { script: Script; title: string } {
  const script = new Script();
  const frontMatter = FRONT_MATTER.exec(source)?.[1] ?? "";
  let title = /^\s*title:(.+)/m.exec(frontMatter)?.[1] ?? "";
  const body = source.replace(FRONT_MATTER, "").replace(IGNORED, "").trim();
  const [start, direction = "TD"] =
    /^(?:graph|flowchart)(?:[ \t]+(T[DB]|LR|RL|BT))?(?=[\s;]|$)/.exec(body) ?? [];
  const written = start
    ? (body.slice(start.length).match(FLOWCHART_STATEMENT) ?? [])
    : body.split("\n");
  const statements = written.flatMap((one) => {
    const statement = one.trim().replace(/(?<![&#]\w+);$/, "");
    const named = (
      /^sequenceDiagram/.test(body) ? /^(?:accTitle:|title:?\s)(.+)/ : /^accTitle:(.+)/
    ).exec(statement);
    title ||= named?.[1] ?? "";
    return named || !statement ? [] : statement;
  });
  const header = start ? `graph ${direction}` : (statements.shift() ?? "");
  const read = start ? readFlowchart : READERS.find(([pattern]) => pattern.test(header))?.[1];
  if (!read) {
    const kinds = "flowcharts and sequence, state, class and ER diagrams";
    throw new PlainError(`it starts with "${snippetOf(header)}", and only ${kinds} are drawn`);
  }
  if (!statements[0]) throw new PlainError("it is empty");
  script.lines.push(header);
  read(statements, script);
  return { script, title: title.trim().replace(/^(["'])(.*)\1$/, "$2") };
}

function drawWhole(script: Script, skin: Skin): string {
  const options = {
    ...{ bg: "#fff", fg: skin.title, muted: skin.title, line: skin.coverEdge, accent: skin.accent },
    ...{ surface: skin.accentWash, border: skin.coverEdge, padding: 14, font: "Diagram" },
  };
  // Unlabelled arrows are merged, which can put them behind other nodes.
  const unmerged = script.lines.map((line) =>
    line.replace(/^(n\d[^|:[({]*[-=>])(?= n\d)/, `$1|${BLANK_LABEL}|`),
  );
  // A subgraph's own direction can misplace its arrows.
  const tries = [script.lines, unmerged, unmerged.filter((line) => !line.startsWith("direction "))];
  let flaw: string | undefined;
  for (const text of new Set(tries.map((lines) => lines.join("\n")))) {
    const svg = renderMermaidSVG(text, options)
      .replace(BLANKS, "")
      .replace(REVERSED_ARROW, '$1marker-start="url(#arrowhead-start')
      // A head would grow with its line's width.
      .replaceAll("<marker ", '<marker markerUnits="userSpaceOnUse" ')
      // A diamond is put behind its class.
      .replace(/(id="cls-(?:composition|aggregation)[^>]*refX=)"0"/g, '$1"12"')
      // The first head of a two-headed arrow is turned round twice.
      .replace(/(id="arrowhead-start[^>]*)auto-start-reverse/g, "$1auto")
      .replace(/<text[^>]*>\(no attributes\)<\/text>/g, "");
    flaw = flawOf(svg, textOfSvg(restorePunctuation(svg)), script);
    if (!flaw) return restorePunctuation(svg.replace(/ data-[\w-]+="[^"]*"/g, ""));
  }
  throw new PlainError(flaw);
}

/** Throws an error whose message ends a sentence about the diagram. */
export async function drawDiagram(source: string, skin: Skin, font: Uint8Array) {
  if (source.length > MAX_CHARACTERS)
    throw new PlainError(
      `it is past the limit of ${MAX_CHARACTERS.toLocaleString("en")} characters`,
    );
  const { script, title } = readDiagram(source);
  checkEdgeCount(script.edges);
  const svg = drawWhole(script, skin);

  // An SVG in an <img> loads nothing, so its font is inline, in place of the library's from Google.
  const subset = await subsetFont(Buffer.from(font), `A${textOfSvg(svg)}`, {
    targetFormat: "woff2",
    // Alternate glyphs would more than double its size, and the time to compress it.
    noLayoutClosure: true,
  });
  const face = `@font-face{font-family:Diagram;src:url(data:font/woff2;base64,${subset.toString("base64")})}`;
  const { left, width, height } = boundsOf(svg);
  return {
    svg: svg
      .replace(
        /viewBox="[^>]*? style=/,
        `viewBox="${left} 0 ${width} ${height}" width="${width}" height="${height}" style=`,
      )
      .replace(/@import url\(.*/g, "")
      .replace(/(?<=\.mono \{ font-family: )[^;]+/, "Diagram, sans-serif")
      .replace("</style>", `${face}${HALO}svg{--_text-faint:var(--fg)}</style>`),
    title,
    width,
    height,
  };
}
