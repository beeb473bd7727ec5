import { type Bitmap, rgbaOf } from "../../../../art/pixels";

export function toCanvas(canvas: HTMLCanvasElement, picture: Bitmap): void {
  const { data, width, height } = rgbaOf(picture);
  Object.assign(canvas, { width, height });
  canvas.getContext("2d")?.putImageData(new ImageData(data, width, height), 0, 0);
}
