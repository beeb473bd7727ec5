import { MINUTE_MS, rateLimit } from "../guards/rateLimit";
import type { Service } from "../service";
import { visitApi } from "./api";
import { sqliteVisitStore } from "./store";

export const visitService: Service = {
  isOn: ({ counter }) => counter === "server",
  async start(database, options) {
    const store = sqliteVisitStore(database);
    const limit = rateLimit(options.visitsPerMinute, MINUTE_MS);
    return visitApi({ store, limit, locate: options.locate }, options);
  },
};
