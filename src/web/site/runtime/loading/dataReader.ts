import { REQUEST_TIMEOUT_MS } from "../../../../model/constants";
import type { ReadData } from "../../../../model/desktop/searchIndex";
import type { PageData } from "../../../../model/pages/pageData";
import { cacheRequests } from "./cacheRequests";
import { fetchData } from "./fetchData";

/** Reads the files of a site's data folder by name, each once. */
export function dataReader(data: PageData): ReadData {
  const read = cacheRequests((url) => fetchData(url, AbortSignal.timeout(REQUEST_TIMEOUT_MS)));
  return ((name) => read(data.dataUrl + name)) as ReadData;
}
