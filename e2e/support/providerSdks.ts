// Stand-ins for the providers' scripts, each after its provider's documented API. They run in the page.

/** YouTube's and Facebook's first scripts only fetch a second, and do nothing while their stub is set. */
function youtubeLoader() {
  if (window.YT?.loading) return;
  window.YT = { loading: 1 };
  addScript("https://www.youtube.com/s/player/www-widgetapi.js");
}

function facebookLoader() {
  if (window.FB) return;
  window.FB = { init() {} };
  addScript("https://connect.facebook.net/en_US/sdk.js?hash=1");
}

function youtube() {
  class Player {
    constructor(element, { host, videoId, playerVars, events }) {
      const frame = frameIn(element.parentNode, `${host}/embed/${videoId}`);
      element.remove();
      const states = { end: 0, play: 1, pause: 2 };
      const deck = makeDeck(
        frame,
        { videoId, ...playerVars },
        { ...states, ready: "ready", error: "error" },
      );
      deck.time = playerVars.start;
      for (const data of Object.values(states)) deck.on(data, () => events.onStateChange({ data }));
      deck.on("error", () => events.onError({ data: 150 }));
      deck.on("ready", () => {
        // The methods exist only from now on.
        Object.assign(this, {
          playVideo: deck.play,
          pauseVideo: deck.pause,
          seekTo: (time) => deck.set({ time }),
          getCurrentTime: () => deck.time,
          getDuration: () => deck.length,
          setVolume: (percent) => deck.set({ volume: percent / 100 }),
          mute: () => deck.set({ isMuted: true }),
          unMute: () => deck.set({ isMuted: false }),
        });
        events.onReady({ target: this });
      });
      this.destroy = () => frame.remove();
    }
  }
  window.YT.Player = Player;
  window.onYouTubeIframeAPIReady();
}

function soundcloud() {
  const Events = { READY: "ready", PLAY: "play", PAUSE: "pause", FINISH: "finish", ERROR: "error" };
  const Widget = (frame) => {
    const told = Object.fromEntries(new URL(frame.src).searchParams);
    const deck = makeDeck(frame, told, {
      ready: "ready",
      play: "play",
      pause: "pause",
      end: "finish",
      error: "error",
    });
    return {
      bind: deck.on,
      play: deck.play,
      pause: deck.pause,
      seekTo: (milliseconds) => deck.set({ time: milliseconds / 1000 }),
      getPosition: (answer) => answer(deck.time * 1000),
      getDuration: (answer) => answer(deck.length * 1000),
      setVolume: (percent) => deck.set({ volume: percent / 100 }),
    };
  };
  window.SC = { Widget: Object.assign(Widget, { Events }) };
}

function vimeo() {
  function Player(element, told) {
    const frame = frameIn(element, "https://player.vimeo.com/video/1");
    const deck = makeDeck(frame, told, {
      ready: "loaded",
      play: "playing",
      pause: "pause",
      end: "ended",
      error: "error",
    });
    const loaded = new Promise((resolve) => deck.on("loaded", resolve));
    Object.assign(this, {
      ready: () => loaded,
      on: deck.on,
      play: async () => deck.play(),
      pause: async () => deck.pause(),
      setCurrentTime: async (time) => deck.set({ time }),
      getCurrentTime: async () => deck.time,
      getDuration: async () => deck.length,
      setVolume: async (volume) => deck.set({ volume }),
      setMuted: async (isMuted) => deck.set({ isMuted }),
      destroy: async () => frame.remove(),
    });
  }
  window.Vimeo = { Player };
}

function mux() {
  class MuxPlayer extends HTMLElement {
    connectedCallback() {
      // As the real one does, it styles itself inline and fetches its own stream.
      this.attachShadow({ mode: "open" }).innerHTML = "<style>:host{color:red}</style>";
      const id = this.getAttribute("playback-id");
      fetch(`https://stream.mux.com/${id}.m3u8`, { mode: "no-cors" });
      const events = { play: "playing", pause: "pause", end: "ended", error: "error" };
      const controls = getComputedStyle(this).getPropertyValue("--controls");
      const deck = makeDeck(undefined, { id, controls }, events);
      for (const name of Object.values(events))
        deck.on(name, () => this.dispatchEvent(new Event(name)));
      Object.assign(this, { play: async () => deck.play(), pause: deck.pause });
      deck.asMediaElement(this);
    }
  }
  customElements.define("mux-player", MuxPlayer);
}

function facebook() {
  const subscribers = new Set();
  const parse = (root) => {
    const video = root.querySelector(".fb-video");
    const frame = frameIn(video, "https://www.facebook.com/plugins/video.php");
    const events = {
      ready: "ready",
      play: "startedPlaying",
      pause: "paused",
      end: "finishedPlaying",
      error: "error",
    };
    const deck = makeDeck(frame, { ...video.dataset }, events);
    deck.isMuted = true;
    const instance = {
      subscribe: deck.on,
      play: deck.play,
      pause: deck.pause,
      seek: (time) => deck.set({ time }),
      getCurrentPosition: () => deck.time,
      getDuration: () => deck.length,
      setVolume: (volume) => deck.set({ volume }),
      mute: () => deck.set({ isMuted: true }),
      unmute: () => deck.set({ isMuted: false }),
    };
    deck.on("ready", () => {
      for (const tell of subscribers) tell({ type: "video", id: video.id, instance });
    });
  };
  const Event = {
    subscribe: (_, tell) => subscribers.add(tell),
    unsubscribe: (_, tell) => subscribers.delete(tell),
  };
  window.FB = { init() {}, Event, XFBML: { parse } };
  window.fbAsyncInit();
}

function playerJs() {
  function Player(frame) {
    const deck = makeDeck(
      frame,
      { src: frame.src },
      { ready: "ready", play: "play", pause: "pause", end: "ended", error: "error" },
    );
    const full = window.fullVolume ?? 100;
    Object.assign(this, {
      on: deck.on,
      play: deck.play,
      pause: deck.pause,
      setLoop() {},
      setCurrentTime: (time) => deck.set({ time }),
      getCurrentTime: (answer) => answer(deck.time),
      getDuration: (answer) => answer(deck.length),
      getVolume: (answer) => setTimeout(answer, 0, deck.volume * full),
      setVolume: (volume) => deck.set({ volume: volume / full }),
      mute: () => deck.set({ isMuted: true }),
      unmute: () => deck.set({ isMuted: false }),
    });
  }
  window.playerjs = { Player };
}

function wistia() {
  const embed = ({ id, options, onReady }) => {
    const element = document.getElementById(id);
    const [, video] = /wistia_embed wistia_async_(\w+)/.exec(element.className);
    element.innerHTML =
      '<video style="color: red" poster="https://embed-ssl.wistia.com/a.jpg"></video>';
    const deck = makeDeck(
      undefined,
      { video, ...options },
      { play: "play", pause: "pause", end: "end" },
    );
    onReady({
      bind: deck.on,
      play: deck.play,
      pause: deck.pause,
      time: (time) => (time === undefined ? deck.time : deck.set({ time })),
      duration: () => deck.length,
      volume: (volume) => deck.set({ volume }),
      mute: () => deck.set({ isMuted: true }),
      unmute: () => deck.set({ isMuted: false }),
      remove: () => element.remove(),
    });
  };
  window.Wistia = {};
  setInterval(() => window._wq?.splice(0).forEach(embed), 20);
}

function twitch() {
  const Events = {
    READY: "ready",
    PLAYING: "playing",
    PAUSE: "pause",
    ENDED: "ended",
    OFFLINE: "offline",
    PLAYBACK_BLOCKED: "playbackBlocked",
  };
  function Player(id, told) {
    const frame = frameIn(document.getElementById(id), "https://player.twitch.tv/");
    const deck = makeDeck(frame, told, {
      ready: "ready",
      play: "playing",
      pause: "pause",
      end: "ended",
      error: "offline",
    });
    Object.assign(this, {
      addEventListener: deck.on,
      play: deck.play,
      pause: deck.pause,
      seek: (time) => deck.set({ time }),
      getCurrentTime: () => deck.time,
      getDuration: () => deck.length,
      setVolume: (volume) => deck.set({ volume }),
      setMuted: (isMuted) => deck.set({ isMuted }),
    });
  }
  window.Twitch = { Player: Object.assign(Player, Events) };
}

function dailymotion() {
  const events = {
    VIDEO_PLAYING: "playing",
    VIDEO_PAUSE: "pause",
    VIDEO_END: "video_end",
    PLAYER_ERROR: "error",
    PLAYER_PLAYBACKPERMISSION: "playback_resolution",
  };
  async function createPlayer(id, told) {
    const frame = frameIn(document.getElementById(id), "https://geo.dailymotion.com/player.html");
    const deck = makeDeck(frame, told, {
      ready: "ready",
      play: "playing",
      pause: "pause",
      end: "video_end",
      error: "error",
    });
    deck.time = told.params.startTime;
    await new Promise((resolve) => deck.on("ready", resolve));
    return {
      on: deck.on,
      play: deck.play,
      pause: deck.pause,
      seek: (time) => deck.set({ time }),
      getState: async () => ({ videoTime: deck.time, videoDuration: deck.length }),
      setVolume: (volume) => deck.set({ volume }),
      setMute: (isMuted) => deck.set({ isMuted }),
      destroy: () => frame.remove(),
    };
  }
  window.dailymotion = { events, createPlayer };
}

function mixcloud() {
  const PlayerWidget = (frame) => {
    const names = { ready: "ready", play: "play", pause: "pause", end: "ended", error: "error" };
    const deck = makeDeck(frame, Object.fromEntries(new URL(frame.src).searchParams), names);
    const events = Object.values(names).map((name) => [
      name,
      { on: (handle) => deck.on(name, handle) },
    ]);
    const widget = {};
    widget.ready = new Promise((resolve) => deck.on("ready", resolve)).then(() => {
      const seek = (time) => deck.set({ time });
      Object.assign(widget, {
        events: Object.fromEntries(events),
        play: deck.play,
        pause: deck.pause,
        seek,
        getPosition: async () => deck.time,
        getDuration: async () => deck.length,
      });
    });
    return widget;
  };
  window.Mixcloud = { PlayerWidget };
}

function vidyard() {
  const listeners = [];
  const api = {
    getPlayerMetadata: (id) =>
      fetch(`https://play.vidyard.com/player/${id}.json`).then(() => ({ length_in_seconds: 200 })),
    addReadyListener: (listener) => listeners.push(listener),
    destroyPlayer: ({ iframe }) => iframe.remove(),
    renderPlayer({ container, ...told }) {
      const iframe = frameIn(container, `https://play.vidyard.com/${told.uuid}`);
      const deck = makeDeck(iframe, told, {
        ready: "ready",
        play: "play",
        pause: "pause",
        end: "playerComplete",
      });
      const player = {
        iframe,
        on: deck.on,
        play: deck.play,
        pause: deck.pause,
        seek: (time) => deck.set({ time }),
        currentTime: () => deck.time,
        setVolume: (volume) => deck.set({ volume }),
      };
      deck.on("ready", () => {
        for (const listener of listeners) listener(undefined, player);
      });
    },
  };
  window.VidyardV4 = { api };
  window.onVidyardAPI(window.VidyardV4);
}

function kalturaV7() {
  function setup({ targetId, provider, ui }) {
    document.getElementById(targetId).innerHTML = '<video style="color: red"></video>';
    const events = { play: "playing", pause: "pause", end: "ended", error: "error" };
    const deck = makeDeck(undefined, { ...provider, ui }, events);
    const player = {
      addEventListener: (name, handle) => deck.on(name, () => handle({ payload: { severity: 2 } })),
      loadMedia: async (media) => Object.assign(deck.told, media),
      play: deck.play,
      pause: deck.pause,
      destroy() {},
    };
    return deck.asMediaElement(player);
  }
  window.KalturaPlayer = { setup };
}

export const SDKS = {
  "https://www.youtube.com/iframe_api": youtubeLoader,
  "https://www.youtube.com/s/player/www-widgetapi.js": youtube,
  "https://w.soundcloud.com/player/api.js": soundcloud,
  "https://player.vimeo.com/api/player.js": vimeo,
  "https://cdn.jsdelivr.net/npm/@mux/mux-player@3/dist/mux-player.js": mux,
  "https://connect.facebook.net/en_US/sdk.js": facebookLoader,
  "https://connect.facebook.net/en_US/sdk.js?hash=1": facebook,
  "https://cdn.embed.ly/player-0.1.0.min.js": playerJs,
  "https://fast.wistia.com/assets/external/E-v1.js": wistia,
  "https://player.twitch.tv/js/embed/v1.js": twitch,
  "https://geo.dailymotion.com/libs/player.js": dailymotion,
  "https://geo.dailymotion.com/libs/player/xown1.js": dailymotion,
  "https://widget.mixcloud.com/media/js/widgetApi.js": mixcloud,
  "https://play.vidyard.com/embed/v4.js": vidyard,
  "https://cdnapisec.kaltura.com/p/12/embedPlaykitJs/uiconf_id/34": kalturaV7,
};
