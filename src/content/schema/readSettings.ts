import type { z } from "zod";
import type { Report } from "../../model/problems";
import type { ParsedFile } from "../syntax/readTree";
import { conform, type UnknownKey } from "./conform";
import { outlineOf } from "./outline";
import { type Settings, settingsSchema } from "./settings";
import { isGroup, type Source } from "./source";

const MAX_LISTED_KEYS = 32;

function unknownKey({ suggestion, known }: UnknownKey): ["error", string] {
  const others =
    known.length > MAX_LISTED_KEYS
      ? "docs/settings.md lists them all."
      : `The keys here are: ${known.join(", ")}.`;
  const hint = suggestion ? `Did you mean "${suggestion}"?` : others;
  return ["error", `There is no such setting. ${hint}`];
}

type Issue = { path: PropertyKey[]; message: string };

/** For a union, only the issues of the variant that the owner's value has the shape of. */
function issuesOfMatchingVariant(issue: z.core.$ZodIssue): Issue[] {
  if (issue.code !== "invalid_union") return [issue];
  const taken = issue.errors.find((faults) => faults.some(({ path }) => path.length > 0));
  return (taken ?? issue.errors[0] ?? [])
    .flatMap(issuesOfMatchingVariant)
    .map(({ path, message }) => ({ path: [...issue.path, ...path], message }));
}

/** A wrong setting is an error. It then takes its default, so that checking can go on. */
export function readSettings(
  parsed: ParsedFile,
  report: Report,
): { settings: Settings; source: Source } {
  const source = conform(parsed, outlineOf(settingsSchema), { unknownKey }, report);
  const valid = isGroup(source.value) ? source.value : {};
  const issues = settingsSchema.safeParse(source.value ?? {}).error?.issues ?? [];
  for (const { path, message } of issues.flatMap(issuesOfMatchingVariant)) {
    report(source.problem("error", path, message));
    valid[String(path[0])] = undefined;
  }
  return { settings: settingsSchema.parse(valid), source };
}
