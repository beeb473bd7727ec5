import { REQUEST_TIMEOUT_MS } from "../../../../model/constants";
import type { Page } from "../../../../model/pages/page";
import { DATA_FILES, type PageData } from "../../../../model/pages/pageData";
import type { Resume } from "../../../../model/site/site";
import type { ChunkFailure, ChunkLoader } from "../loading/chunkLoader";
import { fetchData, GoneError } from "../loading/fetchData";
import { featuresOf, hasMobilePage, type Layout, screensOf } from "../pageKinds";

/** A move waits this long for a feature that stands above other content, which it would push down. */
const FEATURE_GRACE_MS = 300;

export type PageResult =
  | { page: Page; resume?: Resume }
  | { page?: undefined; isGone?: boolean; chunkFailure?: ChunkFailure };

export type PageLoader = ReturnType<typeof createPageLoader>;

/** `firstPath` is the address that the first page came from, which for a 404 is not its own. */
export function createPageLoader(data: PageData, firstPath: string, chunks: ChunkLoader) {
  const files = new Map<string, unknown>([
    [DATA_FILES.page(firstPath), data.page],
    [DATA_FILES.resume, data.resume],
  ]);

  function file<Data>(name: string): Data | Promise<Data> {
    if (!files.get(name)) {
      const request = fetchData(data.dataUrl + name);
      // After a failure or a long wait, the next try makes a new request.
      const forget = () => files.get(name) === request && files.delete(name);
      const timer = setTimeout(forget, REQUEST_TIMEOUT_MS);
      request.then(() => clearTimeout(timer), forget);
      files.set(name, request);
    }
    return files.get(name) as Data | Promise<Data>;
  }

  /** Fetches what is missing of the page's data, the resume and the page's screens. */
  async function load(path: string, layout: Layout, withFeatures?: boolean): Promise<PageResult> {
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
      const chunkFailure = screens.find((result) => "failure" in result)?.failure;
      return chunkFailure ? { chunkFailure, isGone: chunkFailure.isGone } : { page, resume };
    } catch (error) {
      return { isGone: error instanceof GoneError };
    }
  }

  return load;
}
