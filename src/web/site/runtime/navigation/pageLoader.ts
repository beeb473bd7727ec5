import type { Page } from "../../../../model/pages/page";
import { DATA_FILES, type PageData } from "../../../../model/pages/pageData";
import type { Resume } from "../../../../model/site/site";
import { cacheRequests } from "../loading/cacheRequests";
import type { ChunkFailure, ChunkLoader } from "../loading/chunkLoader";
import { fetchData, GoneError } from "../loading/fetchData";
import { featuresOf, hasMobilePage, type Layout, screensOf } from "../pageKinds";

/** How long navigation waits for features, since a late one pushes the content below it down. */
const FEATURE_GRACE_MS = 300;

export type PageResult =
  | { page: Page; resume?: Resume }
  | { page?: undefined; isGone?: boolean; chunkFailure?: ChunkFailure };

export type PageLoader = ReturnType<typeof createPageLoader>;

/** `firstPath` is the path that served the first page. For a 404 it differs from `page.path`. */
export function createPageLoader(data: PageData, firstPath: string, chunks: ChunkLoader) {
  const fetchFile = cacheRequests<unknown>(fetchData, {
    [data.dataUrl + DATA_FILES.page(firstPath)]: data.page,
    [data.dataUrl + DATA_FILES.resume]: data.resume,
  });
  const file = <Data>(name: string) => fetchFile(data.dataUrl + name) as Promise<Data>;

  /** Loads the page's data, the resume and the page's screens, unless they are cached. */
  async function load(path: string, layout: Layout, withFeatures?: boolean): Promise<PageResult> {
    const { dataUrl } = data;
    try {
      const page = await file<Page>(DATA_FILES.page(path));
      const features = (withFeatures ? featuresOf(page, layout, data.shell) : []).map(chunks.load);
      const [resume, screens] = await Promise.all([
        hasMobilePage(page) ? file<Resume>(DATA_FILES.resume) : undefined,
        Promise.all(screensOf(page, layout, data.shell).map(chunks.load)),
        page.kind === "feature" ||
          Promise.race([
            Promise.all(features),
            new Promise((resolve) => setTimeout(resolve, FEATURE_GRACE_MS)),
          ]),
      ]);
      // The preview may have taken in a newer build meanwhile.
      if (dataUrl !== data.dataUrl) return load(path, layout, withFeatures);
      const chunkFailure = screens.find((result) => "failure" in result)?.failure;
      return chunkFailure ? { chunkFailure, isGone: chunkFailure.isGone } : { page, resume };
    } catch (error) {
      return { isGone: error instanceof GoneError };
    }
  }

  return load;
}
