import { DATA_ID } from "../../../../model/constants";
import type { ChunkResources, PageData } from "../../../../model/pages/pageData";
import type { Runtime } from "../context";
import { fetchData, GoneError } from "../loading/fetchData";
import { urlOf } from "../navigation/urls";
import { replaceStyles } from "./replaceStyles";

/** A page's HTML is searched as text, because parsing its styles would violate the CSP. */
const PAGE_DATA = new RegExp(`id="${DATA_ID}">(.*?)</script>`, "s");
const FIXED_TAGS = /<meta http-equiv[^>]*>|<script type="module" src="[^"?]*">/g;

/** What a running page cannot change: its policy, its script, and the parts that it is made of. */
function structureOf(html: string, { shell }: PageData): string {
  const { languages, counter, features, desktop, songs } = shell;
  const tags = html.match(FIXED_TAGS)?.map((tag) => tag.replace(/ ?'sha256-.*?'/g, ""));
  const [parts, tracks] = [desktop && Object.keys(desktop.windows), songs.map(({ url }) => url)];
  return JSON.stringify([tags, languages, counter, features, parts, desktop?.apps, tracks]);
}

function replaceContents(target: object, source: object): void {
  for (const key of Object.keys(target)) Reflect.deleteProperty(target, key);
  Object.assign(target, source);
}

/**
 * Puts the latest build into a running page. Objects change in place, so that the windows, the
 * history and the music see no navigation. Resolves to false if only a reload can show the build.
 */
export async function takeInBuild(runtime: Runtime, render: () => void): Promise<boolean> {
  const { data, shell, view, chunks, navigation, otherViews = [] } = runtime;
  const response = await fetch(urlOf(shell, view.get().page.path));
  const html = await response.text();
  const fresh: PageData = JSON.parse(PAGE_DATA.exec(html)?.[1] ?? "");
  const isAlike = structureOf(html, fresh) === structureOf(document.head.innerHTML, data);
  if (!response.ok || !isAlike) return false;

  Object.assign(data, { dataUrl: fresh.dataUrl, chunks: { ...data.chunks, ...fresh.chunks } });
  Object.assign(data.editions ?? {}, fresh.editions);
  const chunkNames = () => Object.keys(chunks.results.get());
  const known = chunkNames();
  const resourceUrls = known.flatMap((name) => fresh.chunks[name]?.resourcesUrl ?? []);
  const views = [view, ...otherViews];
  const paths = views.map((one) => one.get().page.path);
  const [resources, results] = await Promise.all([
    Promise.all(resourceUrls.map((url) => fetchData<ChunkResources>(url))),
    Promise.all(paths.map((path) => navigation?.prefetch(path, true))),
  ]);
  if (results.some((result) => !result?.page)) throw new GoneError();
  // A chunk that has loaded meanwhile would lose its styles.
  if (chunkNames().length > known.length) return takeInBuild(runtime, render);

  for (const [index, one] of views.entries()) {
    // A page that the visitor has opened meanwhile is of this build already.
    if (one.get().page.path === paths[index]) Object.assign(one.get(), results[index]);
  }
  replaceContents(shell, fresh.shell);
  Object.assign(chunks.words, fresh.words, ...resources.map(({ words }) => words));
  replaceStyles(html, data, fresh, resources);
  const { kind, title } = view.get().page;
  if (kind !== "app") document.title = title;
  render();
  // The PDF keeps its URL.
  for (const frame of document.querySelectorAll<HTMLIFrameElement>("iframe[src*='.pdf']"))
    frame.contentWindow?.location.reload();
  return true;
}
