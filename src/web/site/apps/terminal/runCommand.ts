import { programUrl } from "../../../../model/desktop/desktop";
import { slugOf } from "../../../../model/pages/slugs";
import { commandSpan, type Line, plain } from "./output";
import type { Call, TerminalSession } from "./session";

export const demosIn = ({ shell }: TerminalSession) => shell.desktop?.demos ?? [];

export function demoNamed(session: TerminalSession, name: string) {
  return demosIn(session).find(({ id, title }) => [id, slugOf(title)].includes(slugOf(name)));
}

/** Starts one of the owner's programs. With no name, or a wrong one, it lists them. */
export function runDemo({ session, args, fail }: Call): Line[] {
  const demo = demoNamed(session, args.join(" "));
  if (demo) session.go(programUrl("run", demo.id));
  else if (args[0]) fail(`${args.join(" ")}: ${session.words.noSuchPath}`);
  const listed = demo ? [] : demosIn(session);
  return listed.map(({ id, title }) => [commandSpan(`run ${id}`), ...plain(`  ${title}`, "dim")]);
}
