import { afterAll, describe, expect, test } from "vitest";
import { basics, loadResume, problemsOf, siteOf } from "../../../test/content";
import { removeFolders } from "../../../test/folders";
import { pagesOf, tabsAmong } from "../../model/pages/pages";
import { listOf } from "../../model/text/richText";

afterAll(removeFolders);

describe("a standard resume", () => {
  test("GitHub and LinkedIn come first, and a username completes its address", async () => {
    const profiles = [
      { network: "Blog", url: "ada.dev" },
      { network: "LINKEDIN", url: "https://linkedin.com/in/ada" },
      { network: "github", username: "@ada" },
    ];
    expect((await siteOf({ basics: { ...basics, profiles } })).owner.profiles).toEqual([
      { network: "GitHub", brand: "github", url: "https://github.com/ada" },
      { network: "LinkedIn", brand: "linkedin", url: "https://linkedin.com/in/ada" },
      { network: "Blog", brand: "other", url: "https://ada.dev/" },
    ]);
  });

  test("projects group by type, and have their language and keywords as tags", async () => {
    const projects = [
      { name: "a", type: "Games", keywords: ["C", "SDL"] },
      { name: "b" },
      { name: "c", type: "games", language: "Go", keywords: ["Go", "fun"] },
    ];
    expect((await siteOf({ projects })).resume.projectGroups).toMatchObject([
      { name: "Games", projects: [{ tags: ["C", "SDL"] }, { tags: ["Go", "fun"] }] },
      { name: "Projects", projects: [{ title: "b" }] },
    ]);
  });

  test("awards are the accomplishments, unless the settings list their own", async () => {
    const resume = { awards: [{ title: "Prize" }] };
    expect((await siteOf(resume)).resume.accomplishments).toEqual(["Prize"]);
    expect((await siteOf(resume, "accomplishments: [Mine]")).resume.accomplishments).toEqual([
      "Mine",
    ]);
  });

  test("the head of each section is the news, unless the settings have their own", async () => {
    const resume = { work: [{ name: "Lab", position: "Tutor" }], projects: [{ name: "Game" }] };
    expect((await siteOf(resume)).news).toEqual([
      { badge: "Experience", text: "Lab · Tutor" },
      { badge: "Project", text: "Game" },
    ]);
    expect((await siteOf(resume, "news: [Mine]")).news).toEqual([{ text: "Mine" }]);
  });
});

describe("the news", () => {
  const old = { name: "Old", startDate: "2011", endDate: "2014-03" };
  test.each([
    [[old, { name: "Now", startDate: "2013" }]],
    [
      [
        old,
        { name: "Now", startDate: "2020", endDate: "Present" },
        { name: "Side", startDate: "2012" },
      ],
    ],
    [[old, { name: "Now", endDate: "2014-11" }]],
    [[old, { name: "Now", startDate: "Spring 2016", endDate: "Fall 2016" }]],
    [[{ name: "Now" }, { name: "Undated too" }]],
  ])("names the latest of %j, and the list keeps its order", async (work) => {
    const { news, resume } = await siteOf({ work });
    expect(news).toEqual([{ badge: "Experience", text: "Now" }]);
    expect(resume.history[0].entries.map(({ title }) => title)).toEqual(
      work.map(({ name }) => name),
    );
  });
});

describe("the mobile page", () => {
  const resume = {
    basics: { ...basics, summary: "Hello" },
    references: [{ name: "Bo" }],
    work: [{ name: "Lab" }],
    languages: ["Korean", "Dutch"],
    skills: [{ name: "Web", level: "Expert", keywords: ["CSS"] }],
    projects: [{ name: "Toy", type: "application" }],
  };

  test("has everything, in a recruiter's order", async () => {
    const site = await siteOf(resume);
    const titles = site.resume.mobileSections.map(({ title }) => title);
    expect(titles).toEqual(["Introduction", "Skills", "Experience", "Languages", "References"]);
    expect(site.resume.mobileSections[1].groups[0].title).toBe("Web (Expert)");
  });

  test("names a skill group without its level, and keeps the level under another title", async () => {
    const site = await siteOf(resume, "mobileSections: [{ from: web, title: Sites }]");
    expect(site.resume.mobileSections).toMatchObject([{ title: "Sites (Expert)" }]);
  });

  test("says that projects have a fixed place, not that there are none", async () => {
    const loaded = await loadResume({ projects: [{ name: "Loom" }] }, "mobileSections: [projects]");
    expect(problemsOf(loaded)).toEqual([expect.stringContaining("a fixed place")]);
  });

  test.each([
    ["en", "Applications"],
    ["ko", "애플리케이션"],
  ])("in %s, heads a standard project type as %s", async (language, name) => {
    expect((await siteOf(resume, `language: ${language}`)).resume.projectGroups).toMatchObject([
      { name },
    ]);
  });
});

describe("oddities", () => {
  test("blank and null are absent, so no section or tab is empty", async () => {
    const result = await loadResume({
      basics: { ...basics, image: "", url: " ", location: { city: null }, profiles: [{}] },
      work: [{ name: "", startDate: "", highlights: [""] }, null],
      skills: [{ name: " ", keywords: [] }],
      projects: [{}],
      awards: null,
    });
    expect(problemsOf(result)).toEqual([]);
    expect(result.content.site).toEqual(await siteOf({}));
    expect(tabsAmong(pagesOf(result.content.site)).map(({ kind }) => kind)).toEqual([
      "main",
      "resume",
    ]);
  });

  test("a value of the wrong type is skipped, with a warning, and its neighbours stay", async () => {
    const result = await loadResume({ references: 0, work: [{ name: "Lab", position: ["x"] }] });
    expect(result.content.site.resume.history).toMatchObject([{ entries: [{ title: "Lab" }] }]);
    expect(problemsOf(result)).toEqual([
      expect.stringMatching(/:9 warning: work\[0\].position: Expected text, found a list/),
      expect.stringMatching(/:5 warning: references: Expected a list, found "0"/),
    ]);
  });

  test("an unused section is named, with the one that was probably meant", async () => {
    const result = await loadResume({ experience: [{ name: "Lab" }], pets: ["cat"], empty: [] });
    expect(problemsOf(result)).toEqual([
      expect.stringMatching(/warning: experience: .* not used. Did you mean "work"\?/),
      expect.stringMatching(/warning: pets: .* not used/),
    ]);
  });

  test("old keys are read as the new ones, and a filled new key wins", async () => {
    const site = await siteOf({
      basics: { ...basics, website: "ada.dev", picture: "https://ada.dev/me.png" },
      work: [
        { company: "Old", website: "old.dev" },
        { company: "Old", name: "New" },
        { company: "Old", name: "" },
      ],
      education: [{ institution: "School", gpa: "4.0" }],
    });
    expect(site.owner).toMatchObject({
      contacts: [{ link: "https://ada.dev/" }],
      photo: "https://ada.dev/me.png",
    });
    expect(site.resume.history).toMatchObject([
      { entries: [{ title: "Old", url: "https://old.dev/" }, { title: "New" }, { title: "Old" }] },
      { entries: [{ subtitle: "GPA 4.0" }] },
    ]);
  });

  test.each([
    [{ de: "Autorin", en: "Author", ko: "작가" }, "ko", "작가"],
    [{ de: "Autorin", en: "Author" }, "ko", "Author"],
    [{ de: "Autorin", fr: "Autrice" }, "en", "Autorin"],
    [{ en: "", de: "Autorin" }, "en", "Autorin"],
  ])("of %j, a site in %s takes %s", async (label, language, taken) => {
    const site = await siteOf({ basics: { ...basics, label } }, `language: ${language}`);
    expect(site.owner.label).toBe(taken);
  });

  test("one value where a list belongs is a list of one", async () => {
    const site = await siteOf({ work: { name: "Lab", highlights: "Won" }, skills: ["Go", "Zig"] });
    expect(site.resume.history[0].entries).toMatchObject([
      { title: "Lab", text: [listOf(["Won"])] },
    ]);
    expect(site.resume.skills[0].tags).toEqual(["Go", "Zig"]);
  });

  test("an address that cannot be a link stays as text", async () => {
    const result = await loadResume({
      basics: { ...basics, profiles: [{ network: "skype", url: "skype:ada" }] },
      projects: [{ name: "Game", url: "javascript:alert(1)" }],
    });
    const { owner, resume } = result.content.site;
    expect(owner).toMatchObject({ profiles: [], contacts: [{ text: "Skype: skype:ada" }] });
    expect(resume.projectGroups[0].projects).toEqual([
      { title: "Game", text: ["javascript:alert(1)"], tags: [], links: [] },
    ]);
    expect(problemsOf(result)).toEqual(Array(2).fill(expect.stringContaining("is shown as text")));
  });

  test.each(["github", "repository"])(
    "a project's %s is its link, or its source beside a demo",
    async (key) => {
      const projects = [
        { name: "Game", [key]: "ada/game" },
        { name: "Toy", url: "toy.dev", [key]: "ada/toy" },
      ];
      expect((await siteOf({ projects })).resume.projectGroups[0].projects).toMatchObject([
        {
          links: [
            { url: "https://github.com/ada/game", label: "View on GitHub", shortLabel: "Link" },
          ],
        },
        {
          links: [
            { url: "https://toy.dev/", label: "Demo" },
            { url: "https://github.com/ada/toy", label: "Source" },
          ],
        },
      ]);
    },
  );

  test("a date that would be a guess is shown as written, with a warning", async () => {
    const result = await loadResume({ work: [{ name: "Lab", startDate: "08-12-2016" }] });
    expect(result.content.site.resume.history[0].entries[0].dates).toBe("08-12-2016 - Present");
    expect(problemsOf(result)).toEqual([expect.stringContaining('startDate: "08-12-2016" is not')]);
  });

  test("a resume that came without its photo gets the avatar, and a warning", async () => {
    const result = await loadResume({ basics: { ...basics, image: "me.jpg" } });
    expect(result.content.files.photo).toBeUndefined();
    expect(problemsOf(result)).toEqual([expect.stringContaining("the pixel avatar stands in")]);
  });

  test("no English word stands between a right-to-left degree and its subject", async () => {
    const education = [{ institution: "X", studyType: "کارشناسی", area: "ریاضی" }];
    expect((await siteOf({ education })).resume.history[0].entries[0].subtitle).toBe(
      "کارشناسی, ریاضی",
    );
  });
});
