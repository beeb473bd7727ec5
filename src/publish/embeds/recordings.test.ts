import { readFileSync } from "node:fs";
import { wcagContrast } from "culori";
import { afterAll, expect, test } from "vitest";
import { publish, siteFolder } from "../../../test/building";
import { removeFolders } from "../../../test/folders";
import { castOf, filesWith, SECRET_CAST } from "../../../test/work";
import { textOfLine } from "../../model/embeds/screen";
import { emulate } from "./emulate";

afterAll(removeFolders);

async function published(cast) {
  const files = { "posts/2024-01-01-a.md": "![Run](a.cast)", "posts/a.cast": cast };
  const built = await publish(siteFolder("diary: posts\ndesktop: true", files));
  const embed = built.site.diary[0].document.nodes[0]?.children[0].embed;
  return { ...built, embed, screen: embed?.lastScreen.map(textOfLine) };
}
const play = (...events) => emulate({ columns: 20, rows: 4, events });

test("a recording ends on its last screen, with short pauses and none of its secrets", async () => {
  const built = await published(SECRET_CAST);
  expect(built.screen).toEqual(["step two", "끝 <i>done</i> "]);
  expect([built.embed.seconds, built.problems, filesWith(built, "SECRET")]).toEqual([3.2, [], []]);
  expect(built.text("portfolio/diary/a/index.html")).toContain("&lt;i&gt;done");
  expect(built.text("feed.xml")).toContain("step two");
});

test("asciicast 3, as Windows saves it, gives what asciicast 2 does", async () => {
  const v2 = castOf([
    [1, "o", "a"],
    [1.5, "i", "x"],
    [2, "o", "b"],
  ]);
  const v3 = castOf(
    [
      [1, "o", "a"],
      [0.5, "i", "x"],
      [0.5, "o", "b"],
      [9, "x", "0"],
    ],
    { version: 3, term: { cols: 40, rows: 6 } },
  );
  const saved = Buffer.from(
    `\ufeff${v3.replace("\n", "\n# note\n\n").replaceAll("\n", "\r\n")}`,
    "utf16le",
  );
  const [first, second] = [await published(v2), await published(saved)];
  expect(second.embed).toEqual({ ...first.embed, seconds: 1 });
});

test.each([
  ['{"version":1,"stdout":[]}', /not asciicast 2 or 3/],
  [`${castOf([])}[1,"i","SECRET`, /its line 2 is not an event\.$/],
  [castOf([], { version: 2, width: 9000, height: 5 }), /limit is 300×100/],
  [castOf([[0, "r", "80x9000"]]), /limit is 300×100/],
  [castOf([[0, "o", "a".repeat(11 * 1024 ** 2)]]), /limit of 10 MB/],
])("a bad recording is named and left out: %#", async (cast, problem) => {
  const { embed, problems } = await published(cast);
  expect([embed, problems]).toEqual([undefined, [expect.stringMatching(problem)]]);
});

test("a public recording loses its input and environment, or is withheld", async () => {
  const files = {
    "public/a.cast": SECRET_CAST,
    "public/b.cast": '{"version":1,"env":{"A":"SECRET-env"}}',
  };
  const built = await publish(siteFolder("publicFiles: public", files));
  expect(
    ["key", "env", "command", "title"].flatMap((one) => filesWith(built, `SECRET-${one}`)),
  ).toEqual([]);
  expect([built.text("a.cast").includes("step one"), built.files.has("b.cast")]).toEqual([
    true,
    false,
  ]);
});

test("a full-screen program's last picture stands for the blank screen that it leaves", async () => {
  const { lastScreen, columns } = await play(
    [0, "r", "30x5"],
    [1, "o", "\x1b[?1049h\x1b[?25l\x1b[5;28Htop\x1b[999999999L\x1b[5;28Htop"],
    [2, "o", "\x1b[?1049l"],
  );
  expect([lastScreen.map(textOfLine).at(4), columns]).toEqual([`${" ".repeat(27)}top`, 30]);
});

test("a long recording has a bounded number of frames", async () => {
  const events = Array.from({ length: 8000 }, (_, index) => [index, "o", `\r${index}`]);
  const { frames, lastScreen } = await play(...events);
  expect(JSON.parse(frames).frames.length).toBeLessThan(3010);
  expect(textOfLine(lastScreen[0])).toBe("7999 ");
});

test("every colour on every background can be read, in the player's own palette", async () => {
  const css = readFileSync("src/web/site/features/recording/Recording.module.css", "utf8");
  const colorOf = (name, otherwise) =>
    new RegExp(`"${name}"\\] {\\s+\\w+: (#\\w+)`).exec(css)?.[1] ?? otherwise;
  const inks = Array.from({ length: 256 }, (_, ink) => `\x1b[38;5;${ink}ma`).join("");
  const rows = Array.from({ length: 16 }, (_, paper) => `\x1b[48;5;${paper}m${inks}\x1b[0m\r\n`);
  const { lastScreen } = await emulate({
    columns: 256,
    rows: 17,
    events: [[0, "o", rows.join("")]],
  });
  const contrasts = lastScreen
    .flat()
    .map(([, styles = ""]) =>
      wcagContrast(
        colorOf(/f\d+/.exec(styles)?.[0], "#cfcfcf"),
        colorOf(/b\d+/.exec(styles)?.[0], "#0c0c14"),
      ),
    );
  expect(contrasts.length).toBeGreaterThan(100);
  expect(Math.min(...contrasts)).toBeGreaterThanOrEqual(4.5);
});
