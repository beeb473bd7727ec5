import { readFileSync } from "node:fs";
import { serve } from "../test/standIns";
import { expect, open, STILL, test } from "./support/fixtures";
import { button, expectStatus, siteWithMusic } from "./support/music";

const PICTURE = readFileSync("src/web/site/ui/pictures/avatar.png");
const SONG = readFileSync("src/web/site/features/music/stand-in-loop.mp3");
const siteWith = (image, settings) =>
  siteWithMusic(undefined, {
    "resume.json": { basics: { name: "Ada", image } },
    "hompy.yaml": settings,
  });

async function expectPhotoAndSong(page, { url }) {
  await open(page, `${url}/portfolio`);
  await expect(page.locator("img[src^=http]")).not.toHaveJSProperty("naturalWidth", 0);
  await button(page, "Play").click();
  await expectStatus(page, "playing");
}

test.use(STILL);

test("a photo and a song follow their hosts' well-known redirects", async ({ page, start }) => {
  const answers = {
    "https://github.com/ada.png": "https://avatars.githubusercontent.com/u/1",
    "https://avatars.githubusercontent.com/u/1": PICTURE,
    "https://archive.org/download/a/b.mp3": "https://ia1.us.archive.org/b.mp3",
    "https://ia1.us.archive.org/b.mp3": SONG,
  };
  // page.route does not see the second step of a redirect, which would then leave the machine.
  const devTools = await page.context().newCDPSession(page);
  devTools.on("Fetch.requestPaused", ({ requestId, request }) => {
    const answer = answers[request.url];
    const response =
      typeof answer === "string"
        ? { responseCode: 302, responseHeaders: [{ name: "location", value: answer }] }
        : { responseCode: 200, body: answer.toString("base64") };
    return devTools.send("Fetch.fulfillRequest", { requestId, ...response });
  });
  await devTools.send("Fetch.enable", { patterns: [{ urlPattern: "https://*" }] });
  const [photo, , music] = Object.keys(answers);
  await expectPhotoAndSong(page, await start(siteWith(photo, { music })));
});

test("any other redirect is blocked, until mediaOrigins names where it leads", async ({
  page,
  start,
  consoleLog,
}) => {
  const store = await serve(({ url }, response) => response.end(url === "/a.mp3" ? SONG : PICTURE));
  const front = await serve(({ url }, response) =>
    response.writeHead(302, { location: store.url + url }).end(),
  );
  const [photo, music] = [`${front.url}/me.png`, `${front.url}/a.mp3`];

  await expectPhotoAndSong(page, await start(siteWith(photo, { music, mediaOrigins: store.url })));
  expect(consoleLog.messages).toEqual([]);

  consoleLog.allow(/Content Security Policy|Policy violation: img-src/);
  await open(page, `${(await start(siteWith(photo, { music }))).url}/portfolio`);
  await expect(page.getByText("womp womp")).toBeVisible();
  await Promise.all([store.close(), front.close()]);
});
