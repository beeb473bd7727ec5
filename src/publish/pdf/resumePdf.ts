import type { Printable } from "../../model/build/files";
import type { Report } from "../../model/build/problems";
import type { FontAssets } from "../packageAssets";
import { drawPdf } from "./drawPdf";
import { flawWarning, layOutResume } from "./layOutResume";

/** The site's PDF. `isFlawed` means that some words are unreadable, so it is not offered. */
export async function resumePdf(
  printable: Printable,
  assets: FontAssets,
  report: Report,
): Promise<{ draw(): Promise<Uint8Array>; isFlawed: boolean }> {
  const layout = await layOutResume(printable, assets, report);
  const { flaw } = layout;
  const isFlawed = flaw?.losesWords ?? false;
  if (flaw) {
    const outcome = isFlawed ? " Until then, links to the resume lead to its printable text." : "";
    const message = flawWarning(flaw, "put your own resume.pdf in the site folder") + outcome;
    report({ severity: "warning", file: printable.file, message });
  }
  let bytes: Promise<Uint8Array> | undefined;
  return { draw: () => (bytes ??= drawPdf(printable.document, layout)), isFlawed };
}
