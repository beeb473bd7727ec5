// What a second language adds to the sample, with nothing translated.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Browser } from "@playwright/test";
import { folderWith, SAMPLE_SITE, sampleWith } from "../test/folders";
import { startHompy } from "../test/hompy";
import { coldLoad } from "./coldLoad";
import { kB, untilBestCompressed } from "./figures";

export function bilingualSample(): string {
  const settings = readFileSync(join(SAMPLE_SITE, "hompy.yaml"), "utf8");
  return sampleWith({ "hompy.yaml": `${settings}\nlanguages: [en, ko]\n` });
}

export async function languagesLine(browser: Browser, sampleUrl: string): Promise<string> {
  const { url, stop } = await startHompy([bilingualSample(), "--data", folderWith()]);
  const bytesAt = async (origin: string, path: string) => {
    await untilBestCompressed(origin + path);
    return (await coldLoad(browser, { origin, path, layout: "mobile", isThrottled: false })).bytes;
  };
  try {
    const added = (await bytesAt(url, "/portfolio")) - (await bytesAt(sampleUrl, "/portfolio"));
    const korean = await bytesAt(url, "/ko/portfolio");
    return `A second language adds ${kB(added)} to \`/portfolio\` on a phone, and \`/ko/portfolio\` is ${kB(korean)}.`;
  } finally {
    await stop();
  }
}
