import type { PublishedFile } from "../../model/build/files";
import { DATA_ID, ROOT_ID } from "../../model/constants";
import { OWNER_PAGE, type OwnerPageData } from "../../model/owner/owner";
import type { Site } from "../../model/site/site";
import { escapeHtml, jsonForScript } from "../../model/text/escape";
import { ART } from "../../web/site/render";
import type { PackageAssets } from "../packageAssets";
import { hashSource } from "./csp";

/** The owner page, with its script, CSS and images inline, so it shares no bundle with the site. */
export async function ownerPageOf(site: Site, assets: PackageAssets): Promise<PublishedFile> {
  const { owner, language, base, url, counter, features, insights } = site;
  const data: OwnerPageData = {
    name: owner.name,
    language,
    base,
    url,
    has: { guestbook: !!features.guestbook, visits: counter === "server", insights: !!insights },
  };
  const script = await assets.readStandalone("owner", "main.js");
  const styles = await assets.readStandalone("owner", "main.css");
  const html = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta name="robots" content="noindex">
<meta name="theme-color" content="#0054e3">
<title>${escapeHtml(owner.name)}</title>
<link rel="icon" href="${base + ART.favicon}" type="image/svg+xml">
<style>${styles}</style>
</head>
<body>
<div id="${ROOT_ID}"><noscript>This page needs JavaScript.</noscript></div>
<script type="application/json" id="${DATA_ID}">${jsonForScript(data)}</script>
<script>${script}</script>
</body>
</html>
`;
  const csp = [
    "default-src 'none'",
    `script-src ${hashSource(script)}`,
    `style-src ${hashSource(styles)}`,
    "img-src 'self' data:",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ];
  return {
    path: `${OWNER_PAGE.slice(1)}/index.html`,
    bytes: Buffer.from(html),
    headers: {
      "Content-Type": "text/html; charset=utf-8",
      "Content-Security-Policy": csp.join("; "),
      "Cache-Control": "no-store",
      // No other page of the site sends COOP, so this isolates the page from any opener.
      "Cross-Origin-Opener-Policy": "same-origin",
      "Referrer-Policy": "same-origin",
      "X-Content-Type-Options": "nosniff",
      "X-Frame-Options": "DENY",
      "X-Robots-Tag": "noindex",
    },
  };
}
