import { z } from "zod";
import { DEFAULT_GEO_URL } from "../../model/visits/places";
import { toTypedUrl } from "../text/links";
import { converted, expected, group, matching, setting } from "./parts";

const FIRESTORE = "https://firestore.googleapis.com";

const firestore = group({
  projectId: setting(
    matching("a Firebase project's ID, such as my-site-1a2b3", /^[a-z\d][a-z\d.:-]*$/),
    "The ID of the Firebase project.",
    "project",
    "id",
  ),
  apiKey: setting(
    matching("the whole key, as the Firebase console shows it", /^[\w-]+$/).optional(),
    "The project's web API key. It is public.",
    "key",
  ),
  endpoint: converted("a web address", (written) =>
    toTypedUrl(written)?.href.replace(/(\/v1)?\/?$/, ""),
  )
    .default(FIRESTORE)
    .describe("Another address for Firestore, such as an emulator's."),
  geoUrl: converted('a web address, or "off"', (written) =>
    written.toLowerCase() === "off" ? "off" : toTypedUrl(written)?.href,
  )
    .default(DEFAULT_GEO_URL)
    .describe('The ipapi.co-compatible service that each browser asks for its place, or "off".'),
});

const COUNTERS = '"server", "off" or { firestore: { projectId: … } }';

export const counterSchema = z
  .union([
    z.enum(["server", "off"], { error: ({ input }) => expected(COUNTERS, input) }),
    group({ firestore }).transform(({ firestore: { geoUrl, ...rest } }) => ({
      ...rest,
      geoUrl: geoUrl === "off" ? undefined : geoUrl,
    })),
  ])
  .default("server");
