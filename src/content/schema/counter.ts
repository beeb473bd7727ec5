import { z } from "zod";
import { DEFAULT_GEO_URL } from "../../model/visits/places";
import { toTypedUrl } from "../text/links";
import { converted, expected, field, group, matching } from "./parts";

const FIRESTORE = "https://firestore.googleapis.com";

const firestore = group({
  projectId: field(
    matching("a Firebase project's ID, such as my-site-1a2b3", /^[a-z\d][a-z\d.:-]*$/),
    ["Project ID", "The ID of the Firebase project."],
    ["프로젝트 ID", "Firebase 프로젝트의 ID입니다."],
    "project",
    "id",
  ),
  apiKey: field(
    matching("the whole key, as the Firebase console shows it", /^[\w-]+$/).optional(),
    ["API key", "The project's web API key. It is public."],
    ["API 키", "프로젝트의 웹 API 키입니다. 공개되는 값입니다."],
    "key",
  ),
  endpoint: field(
    converted("a web address", (written) =>
      toTypedUrl(written)?.href.replace(/(\/v1)?\/?$/, ""),
    ).default(FIRESTORE),
    ["Endpoint", "Another address for Firestore, such as an emulator's."],
    ["엔드포인트", "에뮬레이터 등 Firestore의 다른 주소입니다."],
  ),
  geoUrl: field(
    converted('a web address, or "off"', (written) =>
      written.toLowerCase() === "off" ? "off" : toTypedUrl(written)?.href,
    ).default(DEFAULT_GEO_URL),
    [
      "Place look-up",
      'The ipapi.co-compatible service that each browser asks for its place, or "off".',
    ],
    ["위치 조회", '브라우저가 위치를 물어볼 ipapi.co 호환 서비스, 또는 "off"입니다.'],
  ),
});

const COUNTERS = '"server", "off" or { firestore: { projectId: … } }';

export const counterSchema = z
  .union([
    z.enum(["server", "off"], { error: ({ input }) => expected(COUNTERS, input) }),
    group({ firestore: field(firestore, "Firestore", "Firestore") }).transform(
      ({ firestore: { geoUrl, ...rest } }) => ({
        ...rest,
        geoUrl: geoUrl === "off" ? undefined : geoUrl,
      }),
    ),
  ])
  .default("server");
