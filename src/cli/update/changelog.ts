// Picks the upgrade steps for one folder out of CHANGELOG.md.

export interface UpgradeSection {
  version: string;
  title: string;
  steps: string[];
}

/** Above zero if `one` is the later version. */
export const compareVersions = (one: string, other: string) =>
  one.localeCompare(other, "en", { numeric: true });

/** For a terminal: a link keeps only its text. */
const plain = (step: string) => step.replace(/\[([^\]]+)\]\([^)]+\)/g, "$1").replaceAll("**", "");

/**
 * The sections of each version after `since` whose comment names something that the folder has.
 * With no `since`, those of every version.
 */
export function upgradeSections(
  changelog: string,
  since: string | undefined,
  has: (name: string) => boolean,
): UpgradeSection[] {
  const [, ...releases] = changelog.split(/^## /m);
  return releases.reverse().flatMap((release) => {
    const [heading = "", ...sections] = release.split(/^### /m);
    const [version = ""] = heading.split(/\s/);
    if (since && compareVersions(version, since) <= 0) return [];
    return sections.flatMap((section) => {
      const [title = "", ...lines] = section.split(/\r?\n/);
      const names = /<!-- update: (.+) -->/.exec(section)?.[1]?.split(" ") ?? [];
      const steps = lines.filter((line) => line.startsWith("- ")).map(plain);
      return names.some((name) => name === "always" || has(name)) ? { version, title, steps } : [];
    });
  });
}
