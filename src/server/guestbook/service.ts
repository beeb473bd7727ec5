import { GUESTBOOK_LIMITS } from "../../model/guestbook";
import { rateLimit } from "../guards/rateLimit";
import type { Service } from "../service";
import { guestbookApi } from "./api";
import { guestbookStore, waitingNotice } from "./store";

const HOUR_MS = 3_600_000;

export const guestbookService: Service = {
  isOn: ({ features }) => features.guestbook === true,
  async start(queue, options) {
    const store = guestbookStore(queue, () => new Date());
    const { length } = await store.waitingIds();
    if (length > 0) options.log(waitingNotice(length));
    const limit = rateLimit(GUESTBOOK_LIMITS.entriesAnHour, HOUR_MS);
    return guestbookApi({ store, limit }, options);
  },
};
