import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../../../../test/folders";
import { BEHIND_PROXY, ownerOf, sign } from "../../../../test/guestbook";
import { runHompy } from "../../../../test/hompy";
import { smallSite, startCounter } from "../../../../test/visiting";

const GUESTBOOK_ON = { "hompy.yaml": "guestbook: true" };

async function bookWith(...entries) {
  const { url, data } = await startCounter({ env: BEHIND_PROXY, files: GUESTBOOK_ON });
  for (const entry of entries) await sign(url, entry);
  const owner = ownerOf(data);
  return { data, owner, listed: () => JSON.parse(owner("list", "--json").stdout) };
}

test("approve, reply and delete change what they name, or else nothing", async () => {
  const { owner, listed, data } = await bookWith(
    { name: "One" },
    { name: "Two" },
    { name: "Three" },
  );
  expect(runHompy(["visits", "--data", data]).stdout).toContain("3 guestbook entries are waiting");
  expect(owner("approve", 1, 9)).toMatchObject({
    status: 1,
    stderr: "hompy: There is no entry 9. Nothing was changed.\n",
  });
  expect(owner("reply", 2, "고마워요", "!").stdout).toContain(
    "It shows after `hompy guestbook approve 2`",
  );
  expect(owner("reply", 2, "a".repeat(501)).stderr).toContain("up to 500 characters");
  for (const wrong of [["delete"], ["delete", 1, "--waiting"], ["approve", "all"]]) {
    expect(owner(...wrong).status).toBe(2);
  }
  owner("approve", 2);
  owner("delete", 3);
  expect(listed()).toMatchObject([
    { id: 1, status: "waiting" },
    { id: 2, status: "approved", reply: "고마워요 !" },
  ]);
  expect(owner("list", "--waiting").stdout).toMatch(/^1 {2}waiting .* One\n {2}\| Hello\n$/);
  owner("reply", 2, "");
  expect(listed()[1]).not.toHaveProperty("reply");
});

test("a reply may start with a hyphen, and a misspelt option is no reply", async () => {
  const { data, owner, listed } = await bookWith({});
  for (const [words, reply] of [
    [["-_- thanks"], "-_- thanks"],
    [["Thanks", "-Vera"], "Thanks -Vera"],
    [["--", "--force"], "--force"],
    [["-- Robin"], "-- Robin"],
  ]) {
    owner("reply", 1, ...words);
    expect(listed()[0].reply).toBe(reply);
  }
  runHompy(["guestbook", "reply", "1", "-_-;", "--data", data]);
  expect(owner("reply", 1, "Hi", "--dta", "x")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("no option --dta"),
  });
  expect(listed()[0].reply).toBe("-_-;");
});

test("the commands take the site folder, as the others do", async () => {
  const site = folderWith();
  const server = await startCounter({ data: join(site, ".hompy"), files: GUESTBOOK_ON });
  for (const name of ["One", "Two", "Three"]) await sign(server.url, { name });
  const inSite = (...args) => runHompy(["guestbook", ...args, site], { cwd: folderWith() }).stdout;
  expect([inSite("approve", "1"), inSite("delete", "2"), inSite("delete", "--waiting")]).toEqual([
    "Approved 1.\n",
    "Deleted 1 entry.\n",
    "Deleted 1 entry.\n",
  ]);
  expect(inSite("list")).toMatch(/^1 {2}approved .* One\n.*\n$/);
  expect(inSite("export")).toContain('"approved","One"');
});

test.each(["data", "my data", "Robin's $ite"])(
  "the log's hint works from any folder, for data in %j",
  async (name) => {
    const server = await startCounter({ data: join(folderWith(), name), files: GUESTBOOK_ON });
    await sign(server.url, { name: "Hinted" });
    await expect.poll(server.output).toContain("is waiting");
    const [, hint] = /waiting\. See `hompy (.*)`/.exec(server.output());
    const command = `"$0" "$1" ${hint}`;
    const args = ["-c", command, process.execPath, resolve("bin/hompy.js")];
    expect(execFileSync("sh", args, { cwd: folderWith(), encoding: "utf8" })).toContain("Hinted");
  },
);

test("an entry cannot steer the terminal, or pass for another entry", async () => {
  const message = "\u001b[2J\u009b\u0007a\r\n2  approved  now  Me\u202e";
  const { owner, listed } = await bookWith({ name: "A\n\u001b]0;title", message });
  expect(owner("list").stdout.replace(/^.*UTC {2}/, "")).toBe(
    "A ]0;title\n  | [2Ja\n  | 2  approved  now  Me\uFFFD\n",
  );
  expect(owner("list", "--json").stdout).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
  expect(listed()[0].message).toBe("[2Ja\n2  approved  now  Me\u202e");
});

test("the export has no formulas, and keeps every script", async () => {
  const { owner } = await bookWith(
    { name: "=1+1", message: '@SUM(A1), "quoted"\nnext' },
    { name: "\u200b-2", message: "하늘 😊 سلام\u200f" },
  );
  expect(owner("export").stdout.replace(/\d{4}-.*?Z/g, "TIME")).toBe(
    `\uFEFFid,createdAt,status,name,message,avatar,reply
"1","TIME","waiting","'=1+1","'@SUM(A1), ""quoted""
next","hoodie",""
"2","TIME","waiting","'\u200b-2","하늘 😊 سلام\u200f","hoodie",""
`,
  );
});

test("a backup has the entries", async () => {
  const { data, listed } = await bookWith({ name: "Kept" });
  const restored = folderWith();
  runHompy(["backup", join(restored, "hompy.db"), "--data", data]);
  expect(JSON.parse(ownerOf(restored)("list", "--json").stdout)).toEqual(listed());
  expect(listed()).toHaveLength(1);
});

test("a static build leaves the guestbook out, and says so in one line", () => {
  const folder = smallSite({ "hompy.yaml": "guestbook: true\nroom: true" });
  const { stdout } = runHompy(["build", folder]);
  expect(stdout.match(/.*left out.*/g)).toEqual([
    expect.stringMatching(/guestbook.*`hompy start`/),
  ]);
  expect(existsSync(join(folder, "out/portfolio/guestbook"))).toBe(false);
  const page = readFileSync(join(folder, "out/portfolio/index.html"), "utf8");
  expect([page.includes("Mini Room"), page.includes("Guestbook")]).toEqual([true, false]);
});
