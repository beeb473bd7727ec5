import type { Redirect } from "../../model/build/files";
import type { Report } from "../../model/build/problems";
import { decodePath } from "../../model/pages/routes";
import type { Settings } from "../schema/settings";
import type { SourceFile } from "../schema/source";

/** Reads the `redirects` setting. Its keys are URL paths, percent-encoded or not. */
export function redirectsInSettings(
  { redirects = {} }: Settings,
  source: SourceFile,
  report: Report,
): Redirect[] {
  return Object.entries(redirects).flatMap(([written, to]) => {
    const at = ["redirects", written];
    if (/^(\w+:)?\/\/|[?#*]/.test(written)) {
      const problem =
        "This is skipped. Write one path, such as /old/page, with no host, ?query, #fragment or *.";
      report(source.problem("warning", at, problem));
      return [];
    }
    const from = decodePath(written).replace(/^\/?/, "/");
    return { from, to, namedAt: source.namedAt(at), isSetting: true };
  });
}
