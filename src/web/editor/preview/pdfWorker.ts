// Draws a PDF's pages off the main thread. The browser's own viewer would flash and lose its place
// with each change, and tells of no click.
import { getDocument } from "unpdf/pdfjs";

export interface PdfRequest {
  bytes: Uint8Array;
  /** In device pixels. */
  width: number;
}

export interface PdfPage {
  image: ImageBitmap;
  /** Each run of text, with its box as shares of the page's size. */
  runs: { text: string; left: number; right: number; top: number; bottom: number }[];
}

export type PdfResult = { pages: PdfPage[] } | { error: string };

const MAX_PAGES = 20;

/** pdf.js makes scratch canvases through this, by default from the document. */
class CanvasFactory {
  create(width: number, height: number) {
    const canvas = new OffscreenCanvas(width, height);
    return { canvas, context: canvas.getContext("2d") };
  }
  reset({ canvas }: { canvas: OffscreenCanvas }, width: number, height: number): void {
    Object.assign(canvas, { width, height });
  }
  destroy(): void {}
}

async function draw({ bytes, width }: PdfRequest): Promise<PdfPage[]> {
  const task = getDocument({ data: bytes, disableFontFace: true, CanvasFactory, verbosity: 0 });
  const pdf = await task.promise;
  const pages: PdfPage[] = [];
  for (let number = 1; number <= Math.min(pdf.numPages, MAX_PAGES); number++) {
    const page = await pdf.getPage(number);
    const size = page.getViewport({ scale: 1 });
    const viewport = page.getViewport({ scale: width / size.width });
    const canvas = new OffscreenCanvas(viewport.width, viewport.height);
    // For print, it draws in one go and waits for no animation frame.
    await page.render({ canvas: canvas as unknown as HTMLCanvasElement, viewport, intent: "print" })
      .promise;
    const runs = (await page.getTextContent()).items.flatMap((item) => {
      if (!("str" in item) || !item.str.trim()) return [];
      const [x, y] = item.transform.slice(4);
      const [left, bottom] = [x / size.width, 1 - (y - item.height / 4) / size.height];
      return {
        text: item.str,
        left,
        right: left + item.width / size.width,
        top: bottom - (1.25 * item.height) / size.height,
        bottom,
      };
    });
    pages.push({ image: canvas.transferToImageBitmap(), runs });
  }
  await task.destroy();
  return pages;
}

addEventListener("message", ({ data, ports: [port] }) => {
  const answer = (result: PdfResult) => port?.postMessage(result);
  if (port)
    draw(data).then(
      (pages) => answer({ pages }),
      (error) => answer({ error: String(error) }),
    );
});
