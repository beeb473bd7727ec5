import picomatch from "picomatch";
import { FrontMatterMap } from "./fields";

const matches = (value: string, pattern: string | undefined) =>
  !pattern || picomatch.isMatch(value, pattern, { nocase: true });

/**
 * The front matter that Hugo's `cascade` applies to a file. Without `contentFolder`, a target's
 * `path` cannot be matched, so it is treated as matching.
 */
export function cascadeFor(
  parent: FrontMatterMap,
  name: string,
  contentFolder?: string,
): FrontMatterMap[] {
  const path = `/${name}`
    .slice(contentFolder === "." ? 0 : (contentFolder?.length ?? -1) + 1)
    .replace(/(\/index)?(\.[a-z]{2}(-\w+)?)?\.\w+$/i, "");
  // Older Hugo versions match the file path, and newer ones the page path.
  const paths = [path, path.replaceAll(" ", "-"), `${path}.md`, `${path}/index.md`];
  return parent.items("cascade").flatMap(({ fields }) => {
    const target = fields.group("target");
    const isAtPath = !contentFolder || paths.some((one) => matches(one, target.text("path")));
    const applies =
      isAtPath &&
      matches("page", target.text("kind")) &&
      matches("production", target.text("environment"));
    return applies ? [new FrontMatterMap().withDefaults(fields, ["target"])] : [];
  });
}
