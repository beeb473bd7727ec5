import { type Controllable, mediaCommands } from "../embed/mediaElement";
import { openWindow } from "../embed/mediaWindow";
import { playerJsSource } from "../embed/playerJs";
import { globalNamed, loadSdk } from "../embed/sdk";
import { sessionsOf } from "../embed/session";
import type { Source, SourceOptions } from "../source";

interface KalturaPlayer extends Controllable {
  addEventListener(
    event: string,
    handler: (event: { payload?: { severity?: number } }) => void,
  ): void;
  loadMedia(media: { entryId?: string }): Promise<unknown>;
  play(): void;
  destroy(): void;
}

type KalturaSdk = { setup(config: object): KalturaPlayer };

const V7_SCRIPT = /^.*\/p\/(\w+)\/embedPlaykitJs\/uiconf_id\/(\w+)/;
/** The severity of an error that the player does not recover from. */
const CRITICAL = 2;

/** The v7 player's iframe accepts no commands, so load its script into the page instead. */
async function v7Source(
  options: SourceOptions,
  [url, partnerId, uiConfId]: RegExpExecArray,
): Promise<Source> {
  const { song, on, signal } = options;
  const container = openWindow(options);
  const sdk = await loadSdk({ url, find: () => globalNamed<KalturaSdk>("KalturaPlayer"), signal });
  const player = sdk.setup({
    targetId: container.id,
    provider: { partnerId: Number(partnerId), uiConfId: Number(uiConfId) },
    playback: { autoplay: false, loop: false },
    ui: { disable: true },
    disableUserCache: true,
  });
  signal.addEventListener("abort", () => player.destroy());
  player.addEventListener("playing", () => on("playing"));
  player.addEventListener("pause", () => on("paused"));
  player.addEventListener("playfailed", () => on("paused"));
  player.addEventListener("ended", () => on("ended"));
  player.addEventListener("error", ({ payload }) => payload?.severity === CRITICAL && on("failed"));
  await player.loadMedia({ entryId: song.id });
  return { play: () => player.play(), ...mediaCommands(player) };
}

export const openSession = sessionsOf((options) => {
  const v7Script = V7_SCRIPT.exec(options.url);
  if (v7Script) return v7Source(options, v7Script);
  return playerJsSource(options, `${options.url}&flashvars%5BcontrolBarContainer.plugin%5D=false`);
});
