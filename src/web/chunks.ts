import type { Program } from "../model/desktop.ts";
import type { FeatureName } from "../model/features.ts";
import { SOURCE_NAMES, type SourceName } from "../model/music.ts";

export const ENTRY = "client.tsx";

const MUSIC_SOURCES = Object.fromEntries(
  SOURCE_NAMES.map((name) => [name, `music/sources/${name}.ts`]),
) as Record<SourceName, string>;

/** A page waits for these. Each exports a component, which may wrap the page's next screen. */
export const SCREEN_CHUNKS = {
  boot: "screens/Boot.tsx",
  desktop: "screens/Desktop.tsx",
  surface: "desktop/Surface.tsx",
  minihompy: "screens/Minihompy.tsx",
  mainTab: "minihompy/MainTab.tsx",
  profileTab: "minihompy/ProfileTab.tsx",
  projectTab: "minihompy/ProjectTab.tsx",
  resumeTab: "minihompy/ResumeTab.tsx",
  mobile: "screens/Mobile.tsx",
  stopScreen: "screens/StopScreen.tsx",
  reader: "screens/Reader.tsx",
  writeUp: "gallery/WriteUpPage.tsx",
  diary: "diary/DiaryPage.tsx",
  post: "diary/PostPage.tsx",
  album: "album/AlbumPage.tsx",
  viewer: "album/Viewer.tsx",
};

/** No page waits for these. Each exports a component that takes the layout. */
export const FEATURE_CHUNKS: Record<FeatureName, string> = {
  guestbook: "guestbook/Guestbook.tsx",
  room: "screens/Room.tsx",
  showcase: "gallery/Showcase.tsx",
  gallery: "gallery/Gallery.tsx",
  shelf: "shelf/Shelf.tsx",
  friends: "friends/Friends.tsx",
  apps: "screens/Apps.tsx",
};

/** A window opens without its app, which follows. Each exports a component that takes `AppProps`. */
const APP_CHUNKS: Record<`${Program}App`, string> = {
  explorerApp: "apps/explorer/Explorer.tsx",
  terminalApp: "apps/terminal/Terminal.tsx",
  playerApp: "music/app/PlayerApp.tsx",
  mailApp: "apps/mail/Mail.tsx",
  minesApp: "apps/mines/Mines.tsx",
  displayApp: "apps/display/Display.tsx",
  viewerApp: "apps/viewer/FileViewer.tsx",
};

/**
 * The working desktop. These chunks take copies of what they share with others, so that the entry,
 * which every site has, carries nothing for them.
 */
export const DESKTOP_CHUNKS = {
  fullBoot: "screens/FullBoot.tsx",
  fullDesktop: "screens/FullDesktop.tsx",
  fullBook: "screens/FullBook.tsx",
  panels: "screens/Panels.tsx",
  apps: FEATURE_CHUNKS.apps,
  ...APP_CHUNKS,
};

/** On a site with the working desktop, a page that asks for one of these screens gets the other. */
export const REPLACEMENTS: Partial<Record<ChunkName, keyof typeof DESKTOP_CHUNKS>> = {
  boot: "fullBoot",
  desktop: "fullDesktop",
  surface: "fullDesktop",
  minihompy: "fullBook",
};

/**
 * Every script that loads on demand, by its source file. The order gives each its number. A chunk's
 * style sheets and word groups are found from its imports.
 */
export const CHUNKS = {
  ...MUSIC_SOURCES,
  firestore: "visits/firestore/firestore.ts",
  ...SCREEN_CHUNKS,
  ...FEATURE_CHUNKS,
  ...DESKTOP_CHUNKS,
  roomLife: "room/life/wake.ts",
  roomGuests: "room/Guests.tsx",
};

export type ScreenName = keyof typeof SCREEN_CHUNKS;
export type ChunkName = keyof typeof CHUNKS;
