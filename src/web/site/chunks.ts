// Every script that loads on demand. A chunk is named after its file: `Book.tsx` is `book`.
// The bundler and the renderer read this list. Each page lists the URLs of its own site's chunks.

import type { EmbedKind } from "../../model/embeds/embed";
import type { FeatureName } from "../../model/site/features";
import type { ScreenName } from "./runtime/pageKinds";

/** A page waits for its screens. Each exports a component, which may wrap the next screen. */
export const SCREENS = {
  classicBoot: () => import("./screens/ClassicBoot"),
  classicDesktop: () => import("./screens/ClassicDesktop"),
  windowedBoot: () => import("./screens/WindowedBoot"),
  windowedDesktop: () => import("./screens/WindowedDesktop"),
  book: () => import("./screens/Book"),
  tabs: () => import("./screens/Tabs"),
  reader: () => import("./screens/Reader"),
  mobile: () => import("./screens/Mobile"),
  stopScreen: () => import("./screens/StopScreen"),
} satisfies Record<ScreenName, unknown>;

/** A page hydrates without its features. Each exports a component that takes `FeatureProps`. */
export const FEATURES = {
  guestbook: () => import("./features/guestbook/Guestbook"),
  room: () => import("./screens/Room"),
  showcase: () => import("./features/gallery/Showcase"),
  gallery: () => import("./features/gallery/Gallery"),
  shelf: () => import("./features/shelf/Shelf"),
  friends: () => import("./features/friends/Friends"),
  apps: () => import("./screens/Apps"),
} satisfies Record<FeatureName, unknown>;

/** These load as features do. Each exports a component that takes `EmbedProps`. */
export const EMBEDS = {
  video: () => import("./screens/Video"),
  recording: () => import("./features/recording/Recording"),
  diagram: () => import("./features/diagram/Diagram"),
  demo: () => import("./features/demo/Demo"),
} satisfies Record<EmbedKind, unknown>;

/** Only the browser runs these. */
export const otherChunks = () => [
  import.meta.glob(["./features/music/sources/*.ts", "!**/*.test.ts"]),
  import.meta.glob("./apps/*/*App.tsx"),
  import("./features/visits/firestore/firestore"),
  import("./runtime/languages/editions"),
  import("./runtime/preview/Preview"),
  import("./screens/Panels"),
  import("./features/room/life/roomLife"),
  import("./features/room/RoomGuests"),
];
