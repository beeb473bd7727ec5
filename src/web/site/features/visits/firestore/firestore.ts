// This chunk is published only for sites that count visits in Firestore.

import { messageOf } from "../../../../../model/build/problems";
import { REQUEST_TIMEOUT_MS } from "../../../../../model/constants";
import type { FirestoreCounter } from "../../../../../model/site/site";
import { isCrawler } from "../../../../../model/visits/crawlers";
import {
  LookUpError,
  lookUpFailure,
  lookUpUrl,
  parsePlace,
} from "../../../../../model/visits/places";
import { UNKNOWN_PLACE } from "../../../../../model/visits/visits";
import type { VisitSource } from "../requestVisits";
import { counterDocument } from "./rest";
import { firestoreVisitStore } from "./store";

async function lookUpOwnPlace(service: string): Promise<string> {
  try {
    const signal = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
    const response = await fetch(lookUpUrl(service), { credentials: "omit", signal });
    if (!response.ok) throw new LookUpError(`the service answered ${response.status}`);
    return parsePlace(await response.text());
  } catch (error) {
    console.error(lookUpFailure(error));
    return UNKNOWN_PLACE;
  }
}

export function firestoreSource(counter: FirestoreCounter): VisitSource {
  const store = firestoreVisitStore(counterDocument(counter));
  async function recordPlace(visitId: number): Promise<void> {
    await store.storePlace(
      visitId,
      counter.geoUrl ? await lookUpOwnPlace(counter.geoUrl) : UNKNOWN_PLACE,
    );
  }
  return {
    read: store.read,
    async count() {
      if (isCrawler(navigator.userAgent)) return store.read();
      const { id, visits } = await store.count();
      // Not awaited: the page shows the previous visitor's place, and this one is for the next.
      recordPlace(id).catch((error: unknown) => {
        console.error(`Failed to store the visitor's place: ${messageOf(error)}`);
      });
      return visits;
    },
  };
}
