import { resolve } from "node:path";
import { version } from "../../../package.json";
import { IGNORE_APPLICATIONS, WHY_IGNORED } from "../../content/applications/applicationFiles";
import { APPLICATIONS_FOLDER } from "../../content/folder/fileNames";
import type { OwnerFile } from "../../model/build/files";
import application from "./starter/application.yaml?raw";
import cloudflareWorkflow from "./starter/cloudflare.yml?raw";
import settings from "./starter/hompy.yaml?raw";
import workflow from "./starter/pages.yml?raw";
import post from "./starter/post.md?raw";
import resume from "./starter/resume.yaml?raw";
import writeUp from "./starter/write-up.md?raw";
import { ownTarball } from "./tarball";

const TARBALL = `vendor/hompy-${version}.tgz`;
const textFile = (name: string, text: string): OwnerFile => ({ name, bytes: Buffer.from(text) });

export const STARTER = {
  resume: textFile("resume.yaml", resume),
  workflow: textFile(".github/workflows/pages.yml", workflow),
  cloudflareWorkflow: textFile(".github/workflows/cloudflare.yml", cloudflareWorkflow),
  ignore: textFile(
    ".gitignore",
    `node_modules/\nout/\n.hompy/\n.wrangler/\n${WHY_IGNORED}\n/${APPLICATIONS_FOLDER}/\n`,
  ),
};

export const APPLICATIONS_NOTICE = `${APPLICATIONS_FOLDER}/ is kept out of git, since it tells where you applied. Back it up yourself.`;

/** An existing .gitignore is never edited, so the folder then gets one of its own. */
export const applicationFiles = (hasOwnIgnoreFile: boolean): OwnerFile[] => [
  textFile(`${APPLICATIONS_FOLDER}/example.yaml`, application),
  ...(hasOwnIgnoreFile ? [textFile(`${APPLICATIONS_FOLDER}/.gitignore`, IGNORE_APPLICATIONS)] : []),
];

interface SettingsChoices {
  workerName?: string;
  language?: string;
}

/** An existing content folder may be private, so its setting is commented out. */
export function settingsText(
  hasFolder: (name: string) => boolean,
  { workerName, language }: SettingsChoices = {},
): string {
  const named = settings.replace(/^\w+: (projects|posts)$/gm, (line, folder) =>
    hasFolder(folder) ? `# ${line}` : line,
  );
  const edited = language ? named.replace("# language: en", `language: ${language}`) : named;
  const worker = `cloudflare:\n  name: ${workerName}\n  # domain: example.com`;
  return workerName ? edited.replace(/^# cloudflare: .*/m, worker) : edited;
}

/** hompy.yaml, and starter documents. With the owner's own resume, the example project is a draft. */
export function settingsFiles(
  hasFolder: (name: string) => boolean,
  hasOwnResume: boolean,
  choices: SettingsChoices,
) {
  const draft = "# Remove the next line to publish it.\ndraft: true\n";
  const today = new Date().toLocaleDateString("sv");
  const documents = {
    projects: textFile(
      "projects/example-project.md",
      hasOwnResume ? writeUp.replace("featured:", `${draft}$&`) : writeUp,
    ),
    posts: textFile("posts/first-post.md", post.replace("TODAY", today)),
  };
  return [
    textFile("hompy.yaml", settingsText(hasFolder, choices)),
    ...Object.entries(documents).flatMap(([folder, file]) => (hasFolder(folder) ? [] : file)),
  ];
}

/** The npm specifier. npm reads plain https as a tarball, and paths relative to the site folder. */
export function pinOf(source: string | undefined): string {
  if (source === undefined) return `file:${TARBALL}`;
  if (/^(https?|ssh):.*\.git(#.*)?$/.test(source)) return `git+${source}`;
  return /^[a-z+]{2,}:|^git@/.test(source) ? source : `file:${resolve(source)}`;
}

/** Hompy is on no registry, so without `--hompy` the site folder gets a copy of the running one. */
export async function vendoredCopy(): Promise<OwnerFile> {
  return { name: TARBALL, bytes: await ownTarball() };
}

export interface Hosts {
  pages?: boolean;
  cloudflare?: boolean;
}

/** With both hosts, `deploy` targets Cloudflare. */
export function deployScripts({ pages, cloudflare }: Hosts): Record<string, string> {
  return {
    ...(pages && { deploy: "hompy deploy-pages", "deploy:pages": "hompy deploy-pages" }),
    ...(cloudflare && {
      deploy: "hompy build --target cloudflare && wrangler deploy --config out/wrangler.json",
      secret: "wrangler secret put --config out/wrangler.json",
    }),
  };
}

export function manifestFile(source: string | undefined, hosts: Hosts): OwnerFile {
  const manifest = {
    private: true,
    scripts: {
      dev: "hompy dev",
      check: "hompy check",
      build: "hompy build",
      start: "hompy start",
      ...deployScripts(hosts),
    },
    dependencies: { hompy: pinOf(source) },
    devDependencies: hosts.cloudflare ? { wrangler: "^4.86.0" } : undefined,
  };
  return textFile("package.json", `${JSON.stringify(manifest, null, 2)}\n`);
}
