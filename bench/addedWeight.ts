// What insights add to a page, and what the owner's page weighs, as `hompy start` sends them.
import { folderWith, SAMPLE_SITE } from "../test/folders";
import { startHompy } from "../test/hompy";
import { compressedBytes, kB, untilBestCompressed } from "./figures";

async function bytesAt(site: string, ...paths: string[]): Promise<number[]> {
  const env = { HOMPY_OWNER_KEY: crypto.randomUUID() };
  const { url, stop } = await startHompy([site, "--data", folderWith()], { env });
  for (const path of paths) await untilBestCompressed(url + path);
  return Promise.all(paths.map((path) => compressedBytes(url + path))).finally(stop);
}

export async function addedWeight(siteWithInsights: string): Promise<string> {
  const [without = 0, owner = 0] = await bytesAt(SAMPLE_SITE, "/portfolio", "/owner");
  const [withThem = 0] = await bytesAt(siteWithInsights, "/portfolio");
  return `Insights add ${kB(withThem - without)} to \`/portfolio\`. The owner's page is ${kB(owner)}.`;
}
