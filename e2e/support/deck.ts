/**
 * Runs in the page. The machine behind every stand-in SDK: a player's state, with its volume from
 * 0 to 1, and the levers that a test pulls.
 */
export function installDeck() {
  window.makeDeck = (frame, told, events) => {
    const handlers = [];
    const emit = (what, data) =>
      setTimeout(() => {
        for (const [name, handle] of handlers) if (name === events[what]) handle(data);
      });
    window.deck = {
      /** What the page told the SDK when it made the player. */
      told,
      isPlaying: false,
      volume: 1,
      isMuted: false,
      time: 0,
      length: 200,
      on: (name, handle) => handlers.push([name, handle]),
      emit,
      set: (changes) => void Object.assign(deck, changes),
      play() {
        deck.isPlaying = true;
        emit("play");
      },
      pause() {
        deck.isPlaying = false;
        emit("pause");
      },
      end() {
        deck.set({ isPlaying: false, time: 200 });
        emit("end");
      },
      fail: () => emit("error", {}),
      /** Gives a player the setters of a media element. */
      asMediaElement(player) {
        const keys = {
          volume: "volume",
          muted: "isMuted",
          currentTime: "time",
          duration: "length",
        };
        for (const [name, key] of Object.entries(keys)) {
          Object.defineProperty(player, name, {
            get: () => deck[key],
            set: (value) => deck.set({ [key]: value }),
          });
        }
        return player;
      },
    };
    const deck = window.deck;
    frame?.addEventListener("load", () => emit("ready"));
    return deck;
  };
  window.addScript = (src) =>
    document.head.append(Object.assign(document.createElement("script"), { src }));
  window.frameIn = (parent, src) =>
    parent.appendChild(Object.assign(document.createElement("iframe"), { src }));
}
