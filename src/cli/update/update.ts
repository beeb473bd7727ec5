import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { version } from "../../../package.json";
import { RESUME_NAMES } from "../../content/folder/fileNames";
import { openFolder } from "../../content/folder/folder";
import { parseSettings } from "../../content/folder/siteFiles";
import { normalizeKey } from "../../content/schema/jsonSchema";
import { isFilled, pairsOf } from "../../content/syntax/tree";
import { writeAtomically } from "../../disk/writeAtomically";
import { PlainError } from "../../model/build/problems";
import { findIn, listFolder } from "../init/createSite";
import { manifestFile, pinOf, vendoredCopy } from "../init/starterFiles";
import { PACKAGE_ROOT } from "../packageRoot";
import { printLine, wrapped } from "../terminal";
import { compareVersions, upgradeSections } from "./changelog";
import { readPin } from "./pin";

const OWN_TARBALL = /^file:(vendor\/hompy-[\w.-]+\.tgz)$/;

async function printSteps(directory: string, since: string | undefined): Promise<void> {
  // The keys as written, since settings that the new Hompy refuses need their steps the most.
  const { tree } = await parseSettings(await openFolder(directory), () => {});
  const keys = pairsOf(tree).flatMap(({ key, tree }) => (isFilled(tree) ? normalizeKey(key) : []));
  const has = (name: string) =>
    keys.includes(normalizeKey(name)) || existsSync(join(directory, name));
  const changelog = await readFile(join(PACKAGE_ROOT, "CHANGELOG.md"), "utf8");
  const sections = upgradeSections(changelog, since, has);
  for (const { version, title, steps } of sections) {
    printLine(`\n${title} (${version}):\n${steps.map(wrapped).join("\n")}`);
  }
  if (sections.length === 0) printLine("\nThe changelog has no step for this folder.");
}

/** Naming the tarball makes npm read it again, where a lockfile has the hash of an earlier one. */
function install(directory: string, pin: string): void {
  printLine(`\nRunning npm install in ${directory}`);
  const options = {
    cwd: directory,
    stdio: "inherit",
    shell: process.platform === "win32",
  } as const;
  if (spawnSync("npm", ["install", "--no-audit", "--no-fund", pin], options).status === 0) return;
  throw new PlainError(
    `npm could not install it. To finish, run "npm install ${pin}" in ${directory}.`,
  );
}

export async function update(directory: string): Promise<void> {
  const listing = await listFolder(directory);
  if (!findIn(listing, RESUME_NAMES)) {
    throw new PlainError(
      `${directory} is not a site folder: it has no resume.json or resume.yaml.`,
    );
  }
  const old = await readPin(directory);
  if (old.version && compareVersions(old.version, version) > 0) {
    const why = "An older Hompy may not open its data.";
    throw new PlainError(`${directory} has Hompy ${old.version}, and this is ${version}. ${why}`);
  }
  const [tarball, pin] = [await vendoredCopy(), pinOf(undefined)];
  const manifest = old.withPin(pin) ?? manifestFile(undefined, {}).bytes;
  await writeAtomically(directory, [
    { path: tarball.name, bytes: tarball.bytes },
    { path: "package.json", bytes: Buffer.from(manifest) },
  ]);
  const replaced = old.pin !== pin && old.pin?.replace(/(?<=\/\/)[^/]*@/, "");
  printLine(`${directory} now pins Hompy ${version}${replaced ? `, instead of ${replaced}` : ""}.`);
  await printSteps(directory, old.version);

  // Otherwise its scripts would go on running the old Hompy, or `npm ci` would fail.
  const isInstalled = listing.includes("node_modules") || listing.includes("package-lock.json");
  if (isInstalled) install(directory, pin);
  const [, outdated] = OWN_TARBALL.exec(old.pin ?? "") ?? [];
  if (outdated && outdated !== tarball.name) await rm(join(directory, outdated), { force: true });
  printLine(
    `\nNext, in ${directory}:${isInstalled ? "" : "\n  npm install"}\n  npx --no -- hompy check`,
  );
}
