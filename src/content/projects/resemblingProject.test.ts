import { afterAll, expect, test } from "vitest";
import { basics, load, problemsOf } from "../../../test/content";
import { removeFolders } from "../../../test/folders";

afterAll(removeFolders);

const withWriteUp = (project, front = "") =>
  load({
    "resume.json": { basics, projects: [project] },
    "hompy.yaml": "writeUps: projects",
    "projects/tide-clock.md": `---\ntitle: Tide Clock\n${front}\n---\nIt ticks.`,
  });

test.each([
  [{ name: "Tide Clock Two" }],
  [{ name: "Tideclock" }],
  [{ name: "Moon", github: "ada/tide-clock" }],
  [{ name: "Moon", url: "https://ebb.test/" }, "demo: https://ebb.test"],
  [
    { name: "Moon", description: "Shows the next high water on a dial." },
    "description: A dial that shows the next high water.",
  ],
])(
  "a write-up that resembles %j is named, and `project` joins them",
  async (project, front = "") => {
    expect(problemsOf(await withWriteUp(project, front))).toEqual([
      expect.stringMatching(`tide-clock.md: warning: .*resembles "${project.name}"`),
    ]);
    const joined = await withWriteUp(project, `${front}\nproject: ${project.name}`);
    expect(problemsOf(joined)).toEqual([]);
    expect(joined.content.site.resume.projectGroups[0].projects).toHaveLength(1);
  },
);

test("one that resembles nothing gets only a note", async () => {
  const result = await withWriteUp({ name: "Alarm Clock" });
  expect(problemsOf(result)).toEqual([]);
  expect(result.diagnostics.map(({ message }) => message).join()).toContain("joins no project");
});

test("one that resembles a hidden project stops the build", async () => {
  const result = await withWriteUp({ name: "Tide Clock Two", hidden: true });
  expect(problemsOf(result)).toEqual([expect.stringMatching(/error: .*which is hidden/)]);
});
