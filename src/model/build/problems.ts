/** A problem in the owner's files. An error stops the build. Only `hompy check` shows notes. */
export interface Diagnostic {
  severity: "error" | "warning" | "note";
  file: string;
  line?: number;
  message: string;
  /** Set on the note that says why a document, an entry or a file is not published. */
  isWithheld?: boolean;
}

export type Report = (diagnostic: Diagnostic) => void;

/** The note for withheld content. `hompy check` lists these, and `hompy build` counts them. */
export function withheldNote(file: string, reason: string, line?: number): Diagnostic {
  const message = `This is not published (${reason}).`;
  return { severity: "note", file, line, message, isWithheld: true };
}

export type Progress = (what: string, done: number, total: number) => void;

/** Collapses an owner's text to one line and truncates it, for quoting in a message. */
export function snippetOf(text: string): string {
  return text.replace(/\s+/g, " ").replace(/^(.{60}).+/u, "$1…");
}

/** Makes one `Report` per edition. Each drops diagnostics that another edition reported first. */
export function dedupedReports(report: Report): () => Report {
  const firstReporters = new Map<string, Report>();
  return () =>
    function own(diagnostic) {
      const { file, line, message } = diagnostic;
      const key = JSON.stringify([file, line, message]);
      if (!firstReporters.has(key)) firstReporters.set(key, own);
      if (firstReporters.get(key) === own) report(diagnostic);
    };
}

export function hasErrors(diagnostics: Diagnostic[]): boolean {
  return diagnostics.some(({ severity }) => severity === "error");
}

/** A failure whose message is enough for the owner, so no stack trace is shown. */
export class PlainError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The `code` that Node and SQLite put on their errors. */
export function codeOf(error: unknown): string | undefined {
  const hasCode = typeof error === "object" && error !== null && "code" in error;
  return hasCode ? String(error.code) : undefined;
}
