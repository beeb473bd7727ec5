import { z } from "zod";
import { DEFAULT_GEO_URL } from "../../model/visits/places";
import { toLink, toWebUrl } from "../text/links";
import { annotated, converted, expected, group } from "./parts";

const FIRESTORE = "https://firestore.googleapis.com";
const toUrl = (written: string) => toWebUrl(toLink(written) ?? "");

const firestore = group({
  projectId: annotated(
    converted("a Firebase project's ID, such as my-site-1a2b3", (written) =>
      /^[a-z\d][a-z\d.:-]*$/.test(written) ? written : undefined,
    ),
    { mistakenFor: ["project", "id"] },
  ).describe("The ID of the Firebase project."),
  apiKey: annotated(
    converted("the whole key, as the Firebase console shows it", (written) =>
      /^[\w-]+$/.test(written) ? written : undefined,
    ).optional(),
    { mistakenFor: ["key"] },
  ).describe("The project's web API key. It is public."),
  endpoint: converted("a web address", (written) => toUrl(written)?.href.replace(/(\/v1)?\/?$/, ""))
    .default(FIRESTORE)
    .describe("Another address for Firestore, such as an emulator's."),
  geoUrl: converted('a web address, or "off"', (written) =>
    written.toLowerCase() === "off" ? "off" : toUrl(written)?.href,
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
