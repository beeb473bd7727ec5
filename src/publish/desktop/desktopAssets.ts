import { programsOf, VCARD_PATH } from "../../model/desktop/desktop";
import { WINDOW_SPECS } from "../../model/desktop/desktopPages";
import type { Demo } from "../../model/embeds/embed";
import { BOOT_FONTS } from "../../model/fonts/bootFonts";
import { projectsOf } from "../../model/projects/projectPages";
import type { Site } from "../../model/site/site";
import { addSubset } from "../fonts/fontSubset";
import { discIconOf } from "../images/discIcon";
import { addProjectIcon } from "../images/projectIcon";
import { addHashed, type FileMap } from "../output/mediaFiles";
import type { PackageAssets } from "../packageAssets";
import type { Tools } from "../tools";
import { vcardOf } from "./vcard";

/** Adds the vCard and the projects' icons. Returns the site with their URLs. */
export async function addDesktopFiles(site: Site, files: FileMap, tools: Tools): Promise<Site> {
  const { desktop } = site;
  if (!desktop) return site;
  if (desktop.apps.includes("mail")) files.set(VCARD_PATH.slice(1), Buffer.from(vcardOf(site)));
  const [projectIcons, demos]: [string[], Demo[]] = [[], []];
  for (const project of projectsOf(site)) {
    const icon = await addProjectIcon(project, files, tools);
    projectIcons.push(icon);
    if (project.app)
      demos.push({
        ...project.app,
        icon: addHashed(files, "disc", "svg", discIconOf(icon, files)),
      });
  }
  return { ...site, desktop: { ...desktop, projectIcons, demos: demos[0] && demos } };
}

/** Adds the boot screen's font subsets to `files`, and returns their CSS. */
export async function addBootFonts(
  site: Site,
  files: FileMap,
  assets: PackageAssets,
  tools: Tools,
) {
  const { desktop, owner, words, base } = site;
  if (!desktop) return "";
  // Include "A": browsers reject an empty subset, which all-Korean text would give.
  const text = ["A", owner.name, owner.label, words.bootEdition, words.logOnWelcome].join(" ");
  const letters = [...new Set(text)].sort().join("");
  const fontRules = BOOT_FONTS.map(async ({ file, descriptors }) => {
    const read = () => assets.readFont(`${file}.woff`);
    const url = base + (await addSubset(file, letters, read, files, tools));
    return `@font-face{font-family:Boot;${descriptors};font-display:fallback;src:url(${url})}`;
  });
  return (await Promise.all(fontRules)).join("");
}

/** CSS that positions the apps' windows before hydration. */
export function windowStyles({ desktop }: Site): string {
  const rules = (desktop ? programsOf(desktop) : []).map((program) => {
    const { size, anchor } = WINDOW_SPECS[program];
    return `[data-window=${program}]{--w:${size[0]}px;--h:${size[1]}px;--x:${anchor[0]};--y:${anchor[1]}}`;
  });
  return rules.join("");
}
