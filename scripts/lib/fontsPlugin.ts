import { copyFile, mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import subsetFont from "subset-font";
import type { Plugin } from "vite";
import { BOOT_FONTS } from "../../src/model/fonts/bootFonts.ts";
import { PIXEL_FONTS, PIXEL_SUBSETS } from "../../src/model/fonts/pixelFonts.ts";
import { SERIF_FONTS } from "../../src/model/fonts/serifFonts.ts";

const PDF_FONTS = ["Pretendard-Regular.otf", "Pretendard-Bold.otf"];
const SERIF_PACKAGES = "node_modules/@expo-google-fonts";
const BOOT_PACKAGE = "node_modules/@fontsource/libre-franklin";
const SUBSET_OPTIONS = { targetFormat: "woff2", keepFeatures: ["kern"], noHinting: true } as const;

function charactersIn([first = 0, last = 0]: number[]): string {
  return String.fromCharCode(
    ...Array.from({ length: last - first + 1 }, (_, index) => first + index),
  );
}

async function addPixelFace(name: string, outDir: string): Promise<void> {
  const whole = await readFile(`node_modules/galmuri/dist/${name}.ttf`);
  // Whole too, for the letters beyond Latin that an owner's build takes from it.
  await writeFile(join(outDir, `${name}.ttf`), whole);
  for (const [subset, ranges] of Object.entries(PIXEL_SUBSETS)) {
    const font = await subsetFont(whole, ranges.map(charactersIn).join(""), SUBSET_OPTIONS);
    await writeFile(join(outDir, `${name}-${subset}.woff2`), font);
  }
}

/** The font packages weigh over 100 MB. Only the files in use go into ours, with their licences. */
export function fonts(outDir: string): Plugin {
  return {
    name: "hompy-fonts",
    async buildApp() {
      await mkdir(outDir, { recursive: true });
      for (const name of PDF_FONTS) {
        const file = join("node_modules/pretendard/dist/public/static", name);
        await copyFile(file, join(outDir, name));
      }
      for (const { family, files } of Object.values(SERIF_FONTS)) {
        const folder = join(SERIF_PACKAGES, family);
        await copyFile(join(folder, "LICENSE_FONT"), join(outDir, `${family}-LICENSE.txt`));
        // The package keeps Name_400Regular.ttf in a folder named 400Regular.
        for (const file of Object.values(files))
          await copyFile(
            join(folder, file.replace(/^[^_]+_|\.ttf$/g, ""), file),
            join(outDir, file),
          );
      }
      for (const { file } of PIXEL_FONTS) await addPixelFace(file, outDir);
      for (const { file } of BOOT_FONTS)
        await copyFile(`${BOOT_PACKAGE}/files/${file}.woff`, join(outDir, `${file}.woff`));
      await copyFile(`${BOOT_PACKAGE}/LICENSE`, join(outDir, "libre-franklin-LICENSE.txt"));
      for (const font of ["galmuri", "pretendard"]) {
        await copyFile(
          `node_modules/${font}/dist/LICENSE.txt`,
          join(outDir, `${font}-LICENSE.txt`),
        );
      }
    },
  };
}
