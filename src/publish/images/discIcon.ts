import { PROJECT_ICON } from "../../model/desktop/desktop";
import { bytesAt, type FileMap } from "../output/mediaFiles";

/** A demo's icon: a CD-ROM that is printed with its project's icon, and a green Play badge. */
export function discIconOf(projectIcon: string, files: FileMap): Uint8Array {
  const type = projectIcon.endsWith(".svg") ? "svg+xml" : "webp";
  const label = Buffer.from(bytesAt(files, projectIcon) ?? []).toString("base64");
  const width = (76 * PROJECT_ICON.width) / PROJECT_ICON.height;
  return Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 84 84">
<defs>
<mask id="a"><circle cx="41" cy="41" r="40.5" fill="#fff"/><circle cx="41" cy="41" r="4.5"/></mask>
<clipPath id="b"><circle cx="41" cy="41" r="37.5"/></clipPath>
<linearGradient id="c" x2="1" y2="1"><stop stop-color="#fff"/><stop offset=".3" stop-color="#bfe3ff"/><stop offset=".55" stop-color="#f3d4ff"/><stop offset=".8" stop-color="#fff6c4"/><stop offset="1" stop-color="#a9b4c8"/></linearGradient>
<linearGradient id="d" x2="0" y2="1"><stop stop-color="#8fe06b"/><stop offset="1" stop-color="#1f8a26"/></linearGradient>
</defs>
<g mask="url(#a)">
<circle cx="41" cy="41" r="40" fill="url(#c)" stroke="#56627d"/>
<image href="data:image/${type};base64,${label}" x="${41 - width / 2}" y="3" width="${width}" height="76" clip-path="url(#b)"/>
<path d="M41 41 9 21A38 38 0 0 1 24 7zl32 20a38 38 0 0 1-15 14z" fill="#fff" opacity=".3"/>
<circle cx="41" cy="41" r="10" fill="url(#c)" stroke="#56627d" stroke-width=".6"/>
<circle cx="41" cy="41" r="5" fill="#56627d"/>
</g>
<circle cx="68" cy="68" r="14.5" fill="url(#d)" stroke="#fff" stroke-width="2"/>
<path d="M63 60v16l14-8z" fill="#fff"/>
</svg>`);
}
