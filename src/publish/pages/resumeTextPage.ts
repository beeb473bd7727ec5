import type { PublishedFile } from "../../model/build/files";
import { fill } from "../../model/i18n/fill";
import { inEdition } from "../../model/i18n/languages";
import type { PageData } from "../../model/pages/pageData";
import { PATHS } from "../../model/pages/routes";
import type { Site } from "../../model/site/site";
import { escapeHtml } from "../../model/text/escape";
import { ART, renderResumeText } from "../../web/site/render";
import { pageCsp } from "./csp";
import { headersFor } from "./headers";
import { noindexHead } from "./noindexHead";

const SHEET_RULES =
  "main{max-width:760px;margin:auto;padding:16px 20px 40px;font-size:15px}" +
  "nav{margin-bottom:12px}nav a{display:inline-block;padding:10px 0;color:var(--accent)}";

/** The resume as printable HTML, for when the PDF cannot render some text but a browser can. */
export function resumeTextPage(site: Site, data: PageData, css: string): PublishedFile {
  const { base, prefix, language, owner, words } = site;
  const named = (template: string) => escapeHtml(fill(template, { name: owner.name }));
  const styles = css + SHEET_RULES;
  const csp = pageCsp(site, [styles]);
  const html = `${noindexHead(language, csp)}
<title>${named(words.resumeOf)}</title>
<link rel="icon" href="${escapeHtml(base + ART.favicon)}" type="image/svg+xml">
<style>${styles}</style>
</head>
<body>
<main>
<nav><a href="${escapeHtml(base + inEdition(prefix, PATHS.portfolio))}">← ${named(words.portfolioTitle)}</a></nav>
${renderResumeText(data)}
</main>
</body>
</html>
`;
  const path = inEdition(prefix, PATHS.resumeText).slice(1);
  return { path, bytes: Buffer.from(html), headers: headersFor(path, csp) };
}
