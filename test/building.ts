import { loadSite } from "../src/content/loadSite";
import { loadPackageAssets } from "../src/publish/packageAssets";
import { publishSite } from "../src/publish/publishSite";
import { basics, problemsOf } from "./content";
import { folderWith } from "./folders";

const built = await loadPackageAssets("dist");
/** Outside the package's build the favicon and the avatar have other addresses. Any picture will do. */
const assets = {
  ...built,
  file: (path) => (path.startsWith("static/") ? built.file(path) : built.cardBackdrop),
};

export const siteFolder = (settings, files) =>
  folderWith({ "resume.json": { basics }, "hompy.yaml": settings, ...files });

/** Every published file by its path, and the problems on the way. */
export async function publish(folder, options = {}) {
  const { draft, diagnostics } = await loadSite(folder, options);
  const published = await publishSite(draft, assets, (one) => diagnostics.push(one), options);
  const files = new Map(published.map((file) => [file.path, file]));
  const text = (path) => Buffer.from(files.get(path).bytes).toString();
  return { site: draft.site, files, text, problems: problemsOf({ diagnostics }) };
}
