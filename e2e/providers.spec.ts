import { SOURCE_NAMES } from "../src/model/music/music";
import { expectNoViolations } from "./support/axe";
import { DESKTOP, expect, open, PHONE, STILL, test } from "./support/fixtures";
import {
  button,
  expectStatus,
  isUncovered,
  mediaWindow,
  siteWithMusic,
  standInProviders,
} from "./support/music";

const YOUTUBE = "https://youtu.be/abcDEF_12-3";
const KALTURA =
  "https://www.kaltura.com/index.php/extwidget/preview/partner_id/12/uiconf_id/34/entry_id/1_ab";

/** Each one's address, and what its SDK must be told. */
const PROVIDERS = {
  youtube: [YOUTUBE, { videoId: "abcDEF_12-3", controls: 0 }],
  soundcloud: ["https://soundcloud.com/ada/song", { url: "https://soundcloud.com/ada/song" }],
  vimeo: ["https://vimeo.com/123", { url: "https://vimeo.com/123", controls: false, pip: false }],
  mux: ["https://stream.mux.com/Ab01", { id: "Ab01", controls: "none" }],
  facebook: ["https://fb.watch/aB1", { href: "https://fb.watch/aB1", controls: "false" }],
  streamable: [
    "https://streamable.com/abc12",
    { src: "https://streamable.com/o/abc12?nocontrols=1" },
  ],
  wistia: ["https://ada.wistia.com/medias/abc12", { video: "abc12", playbar: false }],
  twitch: [
    "https://twitch.tv/videos/123",
    { video: "123", controls: false, parent: ["127.0.0.1"] },
  ],
  dailymotion: [
    "https://geo.dailymotion.com/player/xown1.html?video=x8abc12",
    { video: "x8abc12", player: "xown1" },
  ],
  mixcloud: ["https://www.mixcloud.com/ada/mix/", { feed: "/ada/mix/" }],
  vidyard: [
    "https://share.vidyard.com/watch/abcdefghijklmnop",
    { uuid: "abcdefghijklmnop", hidden_controls: 1 },
  ],
  kaltura: [
    KALTURA,
    { src: expect.stringContaining("uiconf_id/34/partner_id/12?iframeembed=true&entry_id=1_ab") },
  ],
  "kaltura v7": [
    "https://cdnapisec.kaltura.com/p/12/embedPlaykitJs/uiconf_id/34?iframeembed=true&entry_id=1_ab",
    { partnerId: 12, uiConfId: 34, entryId: "1_ab", ui: { disable: true } },
  ],
};
/** These report no error of a song that they have begun. */
const SILENT_ON_ERRORS = ["wistia", "twitch", "vidyard"];

const deckOf = (page) => page.evaluate(() => JSON.parse(JSON.stringify(window.deck ?? {})));
const expectDeck = (page, state) => expect.poll(() => deckOf(page)).toMatchObject(state);
const loudnessOf = async (page) => {
  const { volume, isMuted } = await deckOf(page);
  return isMuted ? 0 : Math.round(volume * 100);
};

async function play(page, url) {
  await open(page, `${url}/portfolio`);
  await button(page, "Play").click();
  await expectStatus(page, "playing");
}

test.use(STILL);

for (const [name, [address, told]] of Object.entries(PROVIDERS)) {
  test(`${name}, against a stand-in`, async ({ page, start, consoleLog }) => {
    const { url } = await start(siteWithMusic({ title: "Tune", url: `${address}#t=30` }));
    const providers = await standInProviders(page);
    const chunks = [];
    page.on("request", (request) =>
      chunks.push(...SOURCE_NAMES.filter((source) => request.url().includes(`/js/${source}-`))),
    );

    await test.step("nothing is asked for before Play", async () => {
      await open(page, `${url}/portfolio`);
      await page.waitForLoadState("networkidle");
      expect([chunks, providers.requests]).toEqual([[], []]);
    });

    await test.step("a blocked SDK says so, with a link, and Retry asks again", async () => {
      consoleLog.allow(/ERR_FAILED/);
      providers.isDown = /./;
      await button(page, "Play").click();
      await expect(page.getByRole("alert")).toContainText("The song could not be played.");
      await expect(page.getByRole("link", { name: "Open the song" })).toHaveAttribute(
        "href",
        /^https:/,
      );
      await expect(mediaWindow(page)).toHaveCount(0);
      providers.isDown = undefined;
      await button(page, "Retry").click();
      await expectStatus(page, "playing");
      await expectDeck(page, { told, isPlaying: true, time: 30 });
      expect(chunks).toEqual([name.split(" ")[0]]);
    });

    await test.step("the player is in plain sight", async () => {
      const player = mediaWindow(page).locator("iframe, video, mux-player");
      const { width, height } = await player.boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(200);
      expect(await player.evaluate(isUncovered)).toBe(true);
    });

    await test.step("pause and play, from either side", async () => {
      await button(page, "Stop").click();
      await expectDeck(page, { isPlaying: false });
      await expectStatus(page, "paused");
      await page.evaluate(() => window.deck.play());
      await expect(button(page, "Play")).toHaveAttribute("aria-pressed", "true");
    });

    await test.step("volume and mute", async () => {
      if (name === "mixcloud") {
        await expect(page.getByRole("slider")).toBeDisabled();
        await expect(button(page, "Mute")).toBeDisabled();
        return;
      }
      expect(await loudnessOf(page)).toBe(10);
      await button(page, "Mute").click();
      await page.getByRole("slider").fill("0.5");
      expect(await loudnessOf(page)).toBe(0);
      await button(page, "Mute").click();
      expect(await loudnessOf(page)).toBe(50);
    });

    await test.step("at its end it starts again", async () => {
      await page.evaluate(() => window.deck.end());
      await expectDeck(page, { isPlaying: true, time: 30 });
      await expectStatus(page, "playing");
    });

    await test.step("an error, or the close button, ends it", async () => {
      const isSilent = SILENT_ON_ERRORS.includes(name);
      if (isSilent) await button(mediaWindow(page), "Stop the music").click();
      else await page.evaluate(() => window.deck.fail());
      await expectStatus(page, isSilent ? "idle" : "failed");
      await expect(mediaWindow(page)).toHaveCount(0);
      await button(page, "Play").click();
      await expectStatus(page, "playing");
    });
  });
}

for (const [name, secondScript] of Object.entries({ youtube: /widgetapi/, facebook: /hash=/ })) {
  test(`when ${name}'s second script fails, that is said at once, and Retry recovers`, async ({
    page,
    start,
    consoleLog,
  }) => {
    consoleLog.allow(/ERR_FAILED/);
    const providers = await standInProviders(page);
    providers.isDown = secondScript;
    await open(page, `${(await start(siteWithMusic(PROVIDERS[name][0]))).url}/portfolio`);
    await button(page, "Play").click();
    await expectStatus(page, "failed");
    providers.isDown = undefined;
    await button(page, "Retry").click();
    await expectStatus(page, "playing");
  });
}

test("a removed Vidyard video and an offline Twitch channel say so", async ({
  page,
  start,
  consoleLog,
}) => {
  consoleLog.allow(/ERR_FAILED/);
  (await standInProviders(page)).isDown = /\.json/;
  await play(page, (await start(siteWithMusic("twitch.tv/ada"))).url);
  await page.evaluate(() => window.deck.fail());
  await expect(page.getByRole("link", { name: "Open the song" })).toHaveAttribute("href", /twitch/);
  await open(page, `${(await start(siteWithMusic(PROVIDERS.vidyard[0]))).url}/portfolio`);
  await button(page, "Play").click();
  await expect(page.getByRole("link", { name: "Open the song" })).toHaveAttribute(
    "href",
    /vidyard/,
  );
});

test("a private SoundCloud track's token reaches the widget, and a plain Dailymotion address is tried", async ({
  page,
  start,
}) => {
  const track = "api.soundcloud.com/tracks/soundcloud%253Atracks%253A12%3Fsecret_token%3Ds-Ab1";
  const embed = `<iframe src="https://w.soundcloud.com/player/?url=https%3A//${track}&color=x"></iframe>`;
  await standInProviders(page);
  await play(page, (await start(siteWithMusic([embed, "dai.ly/x8abc12"]))).url);
  await expectDeck(page, { told: { url: `https://${decodeURIComponent(track)}` } });
  await button(page, "Next").click();
  await expectDeck(page, { told: { video: "x8abc12" }, isPlaying: true });
});

test("the tray shows sound for a song that cannot be muted", async ({ page, start }) => {
  await standInProviders(page);
  await play(page, (await start(siteWithMusic([YOUTUBE, PROVIDERS.mixcloud[0]]))).url);
  await button(page, "Mute").click();
  await button(page, "Next").click();
  await expectStatus(page, "playing");
  await page.getByRole("link", { name: "Minimize", exact: true }).click();
  await expect(page.locator("footer [data-glyph=sound]")).toBeVisible();
});

test("a Kaltura player whose volume runs to 1 is not made loud", async ({ page, start }) => {
  await standInProviders(page);
  await page.addInitScript("window.fullVolume = 1");
  await play(page, (await start(siteWithMusic(KALTURA))).url);
  expect(await loudnessOf(page)).toBe(10);
});

test("a provider's song goes on across screens, and pauses under the mobile page", async ({
  page,
  start,
}) => {
  const providers = await standInProviders(page);
  await play(page, (await start(siteWithMusic(YOUTUBE))).url);
  const asked = [...providers.requests];
  await expectNoViolations(page);
  const terms = mediaWindow(page).getByRole("link", { name: "YouTube terms" });
  await expect(terms).toHaveAttribute("href", "https://www.youtube.com/t/terms");
  for (const size of [{ width: 1100, height: 600 }, { width: 1280, height: 720 }, DESKTOP]) {
    await page.setViewportSize(size);
    for (const part of [
      mediaWindow(page).locator("iframe"),
      terms,
      page.getByRole("slider"),
      page.getByRole("navigation"),
    ]) {
      expect(await part.evaluate(isUncovered)).toBe(true);
    }
  }
  await page.getByRole("link", { name: "Resume", exact: true }).click();
  await page.getByRole("link", { name: "Close" }).click();
  await page.getByRole("button", { name: "start" }).click();
  expect(await mediaWindow(page).locator("iframe").evaluate(isUncovered)).toBe(true);
  await expectDeck(page, { isPlaying: true });
  await page.setViewportSize(PHONE);
  await expectDeck(page, { isPlaying: false });
  await expect(mediaWindow(page)).toBeHidden();
  await page.setViewportSize(DESKTOP);
  await expect(mediaWindow(page)).toBeVisible();
  // A frame that had been moved would have loaded again.
  expect(providers.requests).toEqual(asked);
});

test("the policy refuses a provider that the site does not name", async ({
  page,
  start,
  consoleLog,
}) => {
  consoleLog.allow(/Content Security Policy|Policy violation: script-src/);
  const providers = await standInProviders(page);
  await open(page, (await start(siteWithMusic(YOUTUBE))).url);
  await expect(
    page.addScriptTag({ url: "https://player.vimeo.com/api/player.js" }),
  ).rejects.toThrow();
  expect(providers.requests).toEqual([]);
});

test("on an iPhone or iPad, what iOS ignores is shown as unavailable", async ({ page, start }) => {
  await page.addInitScript(() => {
    Object.defineProperties(navigator, {
      userAgent: { value: "Macintosh" },
      maxTouchPoints: { value: 5 },
    });
  });
  await open(
    page,
    `${(await start(siteWithMusic([YOUTUBE, PROVIDERS.soundcloud[0]]))).url}/portfolio`,
  );
  await expect(page.getByRole("slider")).toBeDisabled();
  await expect(button(page, "Mute")).toBeEnabled();
  await button(page, "Next").click();
  await expect(button(page, "Mute")).toBeDisabled();
});

test("the player app shows every provider's place, and seeks in it", async ({ page, start }) => {
  const music = Object.entries(PROVIDERS).map(([title, [address]]) => ({
    title,
    url: `${address}#t=30`,
  }));
  const { url } = await start(
    siteWithMusic(music, { "hompy.yaml": { music, desktop: ["player"] } }),
  );
  await standInProviders(page);
  await page.clock.install();
  await open(page, `${url}/home/player`);
  const slider = page.getByRole("slider", { name: "Position" });
  for (const { title } of music) {
    await button(page.getByRole("list", { name: "Playlist" }), title).press("Enter");
    // The app polls the position, so skip its wait.
    await expect(async () => {
      await page.clock.fastForward(500);
      expect(await slider.getAttribute("aria-valuetext"), title).toBe("0:30 / 3:20");
    }).toPass({ intervals: [100], timeout: 10_000 });
    await slider.fill("90");
    await expectDeck(page, { time: 90 });
  }
});
