import { join } from "node:path";
import sharp from "sharp";
import type { Plugin } from "vite";
import { CARD_BACKDROP_FILE, CARD_SIZE } from "../../src/model/pages/linkPreview.ts";

/** The hills at the link preview's size. Decoding the AVIF would cost each owner's build a second. */
export function cardBackdrop(outDir: string): Plugin {
  return {
    name: "hompy-card-backdrop",
    async buildApp() {
      await sharp("src/web/site/ui/pictures/wallpaper.avif")
        .resize(CARD_SIZE.width, CARD_SIZE.height)
        .jpeg({ quality: 98, chromaSubsampling: "4:4:4" })
        .toFile(join(outDir, CARD_BACKDROP_FILE));
    },
  };
}
