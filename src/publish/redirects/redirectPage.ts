import type { PublishedFile } from "../../model/build/files";
import type { Site } from "../../model/site/site";
import { escapeHtml } from "../../model/text/escape";
import { hashSource } from "../pages/csp";
import { headersFor } from "../pages/headers";
import { noindexHead } from "../pages/noindexHead";

/** A meta refresh drops the query string and fragment. Reading the link keeps one CSP hash. */
const SCRIPT =
  "const to=new URL(document.links[0].href);to.search||=location.search;to.hash||=location.hash;location.replace(to)";
const CSP = `default-src 'none'; script-src ${hashSource(SCRIPT)}; base-uri 'none'; form-action 'none'`;

/** The HTML page at an old URL, for hosts that cannot send a 301. */
export function redirectPage(path: string, redirectTo: string, site: Site): PublishedFile {
  const href = escapeHtml(redirectTo);
  const absolute = site.url ? new URL(redirectTo, site.url).href : redirectTo;
  const html = `${noindexHead(site.language, CSP)}
<meta http-equiv="refresh" content="0; url=${href}">
<link rel="canonical" href="${escapeHtml(absolute.replace(/#.*/, ""))}">
<title>${href}</title>
</head>
<body>
<a href="${href}">${href}</a>
<script>${SCRIPT}</script>
</body>
</html>
`;
  const headers = headersFor(path, CSP);
  return { path, bytes: Buffer.from(html), headers, isBulk: true, redirectTo };
}
