// The deployment instructions that `hompy init` prints. It never edits an existing package.json, so
// the instructions add any missing scripts with `npm pkg set`.
import { deployScripts } from "./starterFiles";

const commands = (lines: string[]) => lines.map((line) => `\n  ${line}`).join("");

const setScripts = (scripts: [name: string, script: string][]) =>
  scripts.map(([name, script]) => `npm pkg set "scripts.${name}=${script}"`);

export function cloudflareSteps(keptManifest: string | undefined): string {
  const lacksScript = keptManifest !== undefined && !keptManifest.includes("wrangler deploy");
  const additions = setScripts(Object.entries(deployScripts({ cloudflare: true })));
  const setUp = lacksScript ? ["npm install --save-dev wrangler@4", ...additions] : [];
  return `To publish it on Cloudflare:${commands([...setUp, "npm run deploy"])}`;
}

export function pagesSteps(keptManifest: string | undefined, cloudflare?: boolean): string {
  const missing = Object.entries(deployScripts({ pages: true })).filter(
    ([name]) => keptManifest?.includes(`"${name}"`) === false && !(cloudflare && name === "deploy"),
  );
  return `To publish only the built files on GitHub Pages, create an empty public repository,
add "pagesRepository: YOU/NAME" to hompy.yaml, and run:${commands([...setScripts(missing), "npm run deploy:pages"])}`;
}

export const WORKFLOW_STEPS = `Or push this folder to GitHub, and choose "GitHub Actions" in Settings, Pages.
On the free plan that repository must be public. Anyone can then read all of this folder and its
history: drafts, comments, hidden resume entries, and original photos with their locations.`;
