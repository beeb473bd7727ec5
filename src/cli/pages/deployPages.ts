import { existsSync } from "node:fs";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { readSettingsAlone } from "../../content/site/settingsAlone";
import type { SiteUrl } from "../../content/text/links";
import { hasErrors, PlainError } from "../../model/build/problems";
import { buildStatic } from "../build/build";
import { printProblems } from "../build/pipeline";
import { printLine } from "../terminal";
import {
  BRANCH,
  DOMAIN_FILE,
  NO_JEKYLL_FILE,
  type PagesBranch,
  readBranch,
  replaceBranch,
} from "./branch";
import { scratchRepository } from "./git";
import { pagesUrlOf } from "./pagesUrl";
import { parseRepository } from "./repository";

export interface DeployOptions {
  repository?: string;
  url?: SiteUrl;
}

const MAX_NAMED_FILES = 5;

async function destinationOf(directory: string, options: DeployOptions) {
  if (!existsSync(directory)) throw new PlainError(`There is no folder ${directory}.`);
  const { settings, diagnostics } = await readSettingsAlone(directory);
  if (hasErrors(diagnostics)) {
    printProblems(directory, diagnostics);
    throw new PlainError("The site was not built.");
  }
  const spec = options.repository ?? settings.pagesRepository;
  if (!spec) {
    throw new PlainError(
      'No repository is named. Create an empty public one on GitHub, and add "pagesRepository: YOU/NAME" to hompy.yaml.',
    );
  }
  const repository = parseRepository(spec, options.repository ? "." : directory);
  return { repository, ownUrl: options.url ?? settings.url };
}

function assertNoFilesLost({ addedByHand }: PagesBranch, out: string): void {
  const lost = addedByHand.filter((path) => !existsSync(join(out, path)));
  if (lost.length === 0) return;
  const named = lost.slice(0, MAX_NAMED_FILES).join(", ") + (lost[MAX_NAMED_FILES] ? ", …" : "");
  throw new PlainError(
    `Deploying would erase files that were added to ${BRANCH} by hand: ${named}. Put them in your publicFiles folder, or remove them from the branch.`,
  );
}

const isAtDomain = (site: SiteUrl | undefined, domain: string) =>
  site?.url.replace(/^https?:/, "") === `//${domain}/`;

/** A CNAME in the owner's public files takes precedence over `fallback`. */
async function writeDomain(out: string, site: SiteUrl | undefined, fallback: string | undefined) {
  const path = join(out, DOMAIN_FILE);
  const domain = (await readFile(path, "utf8").catch(() => fallback))?.trim().toLowerCase();
  if (!domain) return;
  if (!isAtDomain(site, domain)) {
    throw new PlainError(
      `A ${DOMAIN_FILE} file puts the site at ${domain}. Set "url: https://${domain}/" in hompy.yaml, or remove that file.`,
    );
  }
  await writeFile(path, `${domain}\n`);
}

/** Builds into a temporary folder, so that nothing but this build can be pushed. */
export async function deployPages(directory: string, options: DeployOptions): Promise<void> {
  const { repository, ownUrl } = await destinationOf(directory, options);
  const { site, domain } = pagesUrlOf(repository, ownUrl);
  const scratch = resolve(await mkdtemp(join(tmpdir(), "hompy-pages-")));
  try {
    const out = join(scratch, "site");
    const git = await scratchRepository(join(scratch, "git"), out);
    const branch = await readBranch(git, repository);
    await buildStatic(directory, out, { url: site });
    assertNoFilesLost(branch, out);
    const branchDomain = branch.domain?.trim().toLowerCase();
    // GitHub stores a custom domain in the branch. Keep it unless the owner set a different URL.
    const keepsDomain = !ownUrl || (branchDomain && isAtDomain(ownUrl, branchDomain));
    await writeDomain(out, site, domain ?? (keepsDomain ? branchDomain : undefined));
    await writeFile(join(out, NO_JEKYLL_FILE), "");

    await replaceBranch(git, repository, branch);
    printLine(`Pushed the built files to ${BRANCH} of ${repository.label}`);
    if (!branch.commit && repository.github)
      printLine(`Once, in its Settings under Pages, choose "Deploy from a branch" and ${BRANCH}.`);
    printLine(
      site
        ? `The site will be at ${site.url}`
        : 'It is built for the root of a host. If it is served under a path, set "url".',
    );
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
