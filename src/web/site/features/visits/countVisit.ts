import { PATHS } from "../../../../model/pages/routes";
import type { Shell } from "../../../../model/site/shell";
import type { ChunkLoader } from "../../runtime/loading/chunkLoader";
import type { Notices } from "../../runtime/loading/notices";
import { createStore } from "../../runtime/store";
import { reportFailure, requestVisits, type VisitsState } from "./requestVisits";
import { serverSource } from "./serverSource";

export const visitsStore = createStore<VisitsState>({ hasFailed: false });

/** A background tab or a prerender does not count as a visit until it is visible. */
async function untilVisible(): Promise<void> {
  while (document.visibilityState !== "visible") {
    await new Promise((resolve) => {
      document.addEventListener("visibilitychange", resolve, { once: true });
    });
  }
}

async function loadFirestore(chunks: ChunkLoader, notices: Notices) {
  for (;;) {
    const result = await chunks.load<typeof import("./firestore/firestore")>("firestore");
    if ("module" in result) return result.module;
    reportFailure("its script could not be loaded", visitsStore.set);
    await notices.askToRetry("visits", result.failure);
  }
}

export async function countVisit(
  { counter, base }: Shell,
  chunks: ChunkLoader,
  notices: Notices,
): Promise<void> {
  if (counter === "off") return;
  try {
    const source =
      counter === "server"
        ? serverSource(base + PATHS.visits)
        : (await loadFirestore(chunks, notices)).firestoreSource(counter);
    await untilVisible();
    await requestVisits(source, visitsStore.set);
  } catch (error) {
    reportFailure(error, visitsStore.set);
  }
}
