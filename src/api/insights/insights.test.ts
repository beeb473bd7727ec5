import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { utcDays } from "../../../test/emulator";
import { folderWith } from "../../../test/folders";
import { comingFrom } from "../../../test/guestbook";
import { runHompy } from "../../../test/hompy";
import { HOSTS, startSite } from "../../../test/hosts";
import { smallSite } from "../../../test/visiting";
import { OTHER_NAMES, RETENTION_DAYS, toReferrer, toTag } from "../../model/visits/insights";
import { daysBefore } from "../../model/visits/visits";
import { commitQueue } from "../../server/store/commitQueue";
import { closeDatabase, openDatabase } from "../../server/store/database";
import { insightCounter, insightsSince, MAX_NAMES_PER_DAY } from "./store";

const projects = [
  { name: "Lantern", url: "https://code.example/등불" },
  { name: "One", url: "https://code.example/both" },
  { name: "Two", url: "https://code.example/both" },
];
const files = { "resume.json": { basics: { name: "Ada" }, projects } };

describe.each(HOSTS)("on %s", (host) => {
  async function start(options) {
    const site = await startSite(host, { files, ...options });
    return {
      ...site,
      send: (body, headers) => site.request("/api/insights", { body, headers }),
      async sums() {
        const { insights = [] } = await (await site.ask("/visits")).json();
        return insights.map(({ kind, name, count }) => `${kind} ${name} ${count}`);
      },
    };
  }

  test("a batch adds to sums, of the site's own pages and projects only, and is no visit", async () => {
    const site = await start();
    const opened = [
      "/portfolio",
      "/portfolio/",
      "/forged",
      encodeURI(projects[0].url),
      projects[1].url,
    ];
    const arrival = { opened, referrer: "WWW.LinkedIn.com", tag: "Acme Corp.", isArrival: true };
    await Promise.all([1, 2].map(() => site.send(arrival, comingFrom("81.2.69.142"))));
    await site.send({ resume: true, tag: "acme-corp", referrer: "81.2.69.142" });
    expect(await site.sums()).toEqual([
      "page /portfolio 2",
      "project Lantern 2",
      "referrer linkedin.com 2",
      "resume  1",
      "tag acme-corp 2",
      "tagResume acme-corp 1",
    ]);
    expect(await (await site.ask("/visits")).json()).toMatchObject({ totalVisits: 0, places: [] });
    const { stdout } = site.hompy(["visits", "--days", 7]);
    expect(stdout).toMatch(
      /The resume was opened 1 time\n.*2 {2}Lantern.*acme-corp: 2 visits, 1 resume open/s,
    );
    await site.kill();
    expect([site.traces().includes("linkedin"), site.traces().includes("81.2.69")]).toEqual([
      true,
      false,
    ]);
  });

  test("a tag shows the projects that were opened through it, and takes them along when cleared", async () => {
    const site = await start();
    const { today } = await utcDays();
    const opened = [projects[0].url, "/forged"];
    await site.send({ tag: "acme", isArrival: true });
    await site.send({ tag: "acme", opened });
    await site.send({ tag: "acme", opened });
    await site.send({ tag: "acme", opened }, { "Sec-GPC": "1" });
    await site.send({ tag: "acme-2", opened });
    await site.send({ opened });
    const tags = async () => (await (await site.ask("/visits")).json()).tags;
    const lantern = (count) => [{ name: "Lantern", count, lastDay: today }];
    expect(await tags()).toEqual([
      { name: "acme", visits: 1, resumes: 0, lastDay: today, projects: lantern(2) },
      { name: "acme-2", visits: 0, resumes: 0, lastDay: today, projects: lantern(1) },
    ]);
    expect(site.hompy(["visits"]).stdout).toContain(`\n      Lantern: 2 opens, last on ${today}\n`);

    const seen = { visits: 1, resumes: 0, projectOpens: 1 };
    expect((await site.ask("/tags/clear", { tag: "acme", seen })).ok).toBe(false);
    expect(site.hompy(["visits", "clear-tag", "acme"]).status).toBe(0);
    expect(await tags()).toMatchObject([{ name: "acme-2", projects: lantern(1) }]);
    expect(await site.sums()).toEqual(["project Lantern 4"]);
  });

  test("a tag has its whole history in every period, and is cleared alone, in backups too", async () => {
    const site = await start();
    const { today } = await utcDays();
    const [recent, old] = [35, 300].map((age) => daysBefore(today, age));
    const cwd = folderWith();
    const database = await openDatabase(join(cwd, "old.db"));
    database.exec(`INSERT INTO insights VALUES ('${recent}', 'tag', 'acme', 1),
      ('${recent}', 'tagResume', 'acme', 1), ('${recent}', 'resume', '', 1),
      ('${recent}', 'project', 'acme', 1), ('${old}', 'tag', 'big-co', 2)`);
    closeDatabase(database);
    site.hompy(["restore", "old.db"], cwd);
    await site.send({ tag: "acme", isArrival: true });
    const bigCo = { name: "big-co", visits: 2, resumes: 0, lastDay: old };
    expect((await (await site.ask("/visits?days=1")).json()).tags).toEqual([
      { name: "acme", visits: 2, resumes: 1, lastDay: today, lastResumeDay: recent },
      bigCo,
    ]);
    const acme = `acme: 2 visits, 1 resume open (${recent}), last on ${today}`;
    expect(site.hompy(["visits", "--days", 1]).stdout).toContain(
      `${acme}\n  big-co: 2 visits, 0 resume opens, last on ${old}`,
    );

    const stale = await site.ask("/tags/clear", { tag: "acme", seen: { visits: 1, resumes: 1 } });
    expect(stale.status).toBe(409);
    expect(site.hompy(["visits", "clear-tag", "acm"])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('There is no tag "acm"'),
    });
    expect(site.hompy(["visits", "clear-tag", "ACME"]).stdout).toBe(`Cleared ${acme}\n`);
    site.hompy(["backup", "copy/hompy.db"], cwd);
    const local = (...args) => runHompy(["visits", ...args, "--data", "copy"], { cwd }).stdout;
    const { tags, insights } = JSON.parse(local("--json", "--days", "40"));
    expect([tags, insights.map(({ kind }) => kind)]).toEqual([[bigCo], ["project", "resume"]]);
    local("clear-tag", "Big Co");
    expect(JSON.parse(local("--json"))).not.toHaveProperty("tags");
  });

  test("Global Privacy Control, crawlers, other sites and wrong input count nothing", async () => {
    const site = await start({ env: { HOMPY_VISITS_PER_MINUTE: "3" } });
    const batch = { resume: true };
    const statuses = [];
    for (const [body, headers] of [
      [batch, { "sec-gpc": "1" }],
      [batch, { "user-agent": "Googlebot" }],
      [batch, { origin: "https://other.example" }],
      [{ resume: "yes" }],
      [{ ...batch, opened: Array(41).fill("/") }],
      [{ ...batch, tag: "x".repeat(40_000) }],
      [batch],
    ]) {
      statuses.push((await site.send(body, headers)).status);
    }
    expect([statuses, await site.sums()]).toEqual([[200, 200, 403, 400, 400, 413, 429], []]);
  });

  test("forged names share one row past a day's limit, and known ones go on counting", async () => {
    const site = await start({ env: { HOMPY_VISITS_PER_MINUTE: "0" } });
    const arrive = (tag) => site.send({ tag, isArrival: true });
    await arrive("acme");
    await Promise.all(
      Array.from({ length: MAX_NAMES_PER_DAY + 29 }, (_, at) => arrive(`forged-${at}`)),
    );
    await arrive("acme");
    const sums = await site.sums();
    expect(sums).toHaveLength(MAX_NAMES_PER_DAY + 1);
    expect(sums).toEqual(expect.arrayContaining(["tag acme 2", `tag ${OTHER_NAMES} 30`]));
  });

  test("a site without insights has no such API, and no script for it", async () => {
    const site = await start({ settings: "" });
    expect((await site.send({ resume: true })).status).toBe(404);
    const page = await (await site.request("/portfolio")).text();
    expect(page).toContain("Ada");
    expect(page).not.toMatch(/insights/i);
  });
});

test("a static build leaves them out, and says so", () => {
  const cwd = smallSite({ "hompy.yaml": "insights: true\nguestbook: true" });
  const { stdout } = runHompy(["build"], { cwd });
  expect(stdout).toContain("The visit counter, the guestbook and the insights need a server");
  expect(readFileSync(join(cwd, "out/portfolio/index.html"), "utf8")).not.toMatch(/insights/i);
});

test("old days are dropped as new ones come", async () => {
  const queue = commitQueue(await openDatabase(":memory:"), () => {});
  const days = [RETENTION_DAYS, RETENTION_DAYS - 1, 0].map((age) => daysBefore("2027-01-01", age));
  for (const day of days) await insightCounter(queue, () => new Date(day))([["resume", ""]]);
  expect(insightsSince(queue, "").map(({ day }) => day)).toEqual(days.slice(1));
});

test.each([
  ["acme).", "acme"],
  ["  Big_Co 2026 ", "big_co-2026"],
  ["카카오".normalize("NFD"), "카카오"],
  ["=cmd|<b>\u001b[2J", "cmd-b-2j"],
  [OTHER_NAMES, "others"],
  ["x".repeat(5000), "x".repeat(40)],
  ["!?", ""],
])("the tag %j is %j", (written, tag) => {
  expect(toTag(written)).toBe(tag);
});

test.each(["10.0.0.1", "[::1]", "localhost", "a.example/path", `${"a.".repeat(60)}example`])(
  "%s is no referrer",
  (host) => expect(toReferrer(host)).toBe(""),
);
