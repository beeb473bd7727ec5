// Matching without regular expressions, so that no pattern can hang the page.

/** The range in which `pieces` occur in order, with anything between them, or undefined. */
export function findPieces(
  text: string,
  pieces: string[],
  isAtStart: boolean,
  isAtEnd: boolean,
): [start: number, end: number] | undefined {
  let [start, end] = [-1, 0];
  for (const [index, piece] of pieces.entries()) {
    const mustEnd = isAtEnd && index === pieces.length - 1;
    const at = mustEnd
      ? text.endsWith(piece)
        ? text.length - piece.length
        : -1
      : text.indexOf(piece, end);
    if (at < end || (isAtStart && index === 0 && at > 0)) return undefined;
    if (index === 0) start = at;
    end = at + piece.length;
  }
  return [start, end];
}

export const matchesGlob = (name: string, glob: string) =>
  findPieces(name, glob.split("*"), true, true) !== undefined;

/** A literal pattern, except for `^`, `$` and `.*`. A capital letter makes it case-sensitive. */
export function compilePattern(written: string, ignoresCase: boolean) {
  const pattern = written.normalize();
  const isFolded = ignoresCase || pattern === pattern.toLowerCase();
  const caseOf = (text: string) => (isFolded ? text.toLowerCase() : text);
  const [isAtStart, isAtEnd] = [pattern.startsWith("^"), pattern.endsWith("$")];
  const pieces = caseOf(pattern.replace(/^\^|\$$/g, "")).split(".*");
  return { pieces, find: (line: string) => findPieces(caseOf(line), pieces, isAtStart, isAtEnd) };
}
