import {
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { folderWith, removeFolders } from "../../../test/folders";
import { LOCK_NAME } from "../../disk/folderLock";
import { shortHash } from "./mediaFiles";
import { writeOutput } from "./writeOutput";

/** The files are real. A test can only look, or throw, before each change to them. */
const disk = vi.hoisted(() => ({
  beforeChange: undefined,
  /** What the test itself writes meanwhile is not watched. */
  look(name, args) {
    const { beforeChange } = this;
    this.beforeChange = undefined;
    try {
      beforeChange?.(name, args);
    } finally {
      this.beforeChange = beforeChange;
    }
  },
}));
vi.mock("node:fs/promises", async (original) => {
  const real = await original();
  const watched = ["rm", "rmdir", "unlink"].map((name) => [
    name,
    async (...args) => {
      disk.look(name, args);
      return real[name](...args);
    },
  ]);
  return { ...real, ...Object.fromEntries(watched) };
});
vi.mock("node:fs", async (original) => {
  const real = await original();
  const watched = ["mkdir", "mkdtemp", "rename", "writeFile"].map((name) => [
    `${name}Sync`,
    (...args) => {
      disk.look(name, args);
      return real[`${name}Sync`](...args);
    },
  ]);
  return { ...real, ...Object.fromEntries(watched) };
});

afterEach(() => {
  disk.beforeChange = undefined;
  removeFolders();
});

const build = (out, site, onWait) =>
  writeOutput(
    out,
    Object.entries(site).map(([path, text]) => ({ path, bytes: Buffer.from(text) })),
    onWait,
  );

/** Every file's text but the record's, and "" for an empty folder. */
function contentsOf(out) {
  const contents = {};
  for (const path of readdirSync(out, { recursive: true })) {
    const whole = join(out, path);
    if (statSync(whole).isFile()) contents[path] = readFileSync(whole, "utf8");
    else if (readdirSync(whole).length === 0) contents[`${path}/`] = "";
  }
  delete contents[".hompy-build"];
  return contents;
}

function add(out, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(out, path)), { recursive: true });
    writeFileSync(join(out, path), text);
  }
}

const pageOf = (...assets) =>
  `<script id="hompy-data">${assets.map((path) => `"/me/${path}"`).join()}</script>`;
const PHOTO = `static/media/photo-${shortHash("a face")}.webp`;
const OLD = {
  "index.html": pageOf("static/js/client-11111111.js"),
  "portfolio/index.html": pageOf("static/js/client-11111111.js", PHOTO),
  "portfolio/project/index.html": pageOf("static/data/aaaaaaaa/pages/portfolio/index.json"),
  "robots.txt": "Allow: /",
  "static/js/client-11111111.js": 'import("./room-1111_111.js")',
  "static/js/room-1111_111.js": "`/static/media/lab-11-11111.png`",
  "static/media/lab-11-11111.png": "a room",
  "static/data/aaaaaaaa/pages/portfolio/index.json": "{}",
  [PHOTO]: "a face",
};
const NEW = {
  "index.html": pageOf("static/js/client-22222222.js"),
  "portfolio/index.html": pageOf("static/js/client-22222222.js", "static/media/new-22222222.png"),
  "portfolio/profile/index.html": pageOf("static/media/new-22222222.png"),
  "static/js/client-22222222.js": "new",
  "static/media/new-22222222.png": "new",
};
const OWNERS = {
  CNAME: "example.com",
  "portfolio/talk.pdf": "slides",
  "portfolio/project/demo/index.html": "a demo",
  "portfolio/2019/index.html": pageOf(),
  "portfolio/guestbook/index.html": "my own guestbook",
  "static/media/my-portrait.png": "looks hashed",
  "static/js/site-tracking.js": "looks hashed too",
  "static/data/aaaaaaaa/notes.txt": "notes",
};

function expectWholePages(out) {
  const contents = contentsOf(out);
  expect(contents).toMatchObject(OWNERS);
  for (const path of ["index.html", "portfolio/index.html"])
    expect(contents).toHaveProperty([path]);
  for (const path of Object.keys({ ...OLD, ...NEW })) {
    if (!(path in contents)) continue;
    expect([OLD[path], NEW[path]]).toContain(contents[path]);
    for (const [, asset] of contents[path].matchAll(/"\/me\/(.*?)"/g)) {
      expect(contents).toHaveProperty([asset]);
    }
  }
}

describe("over an earlier build", () => {
  async function earlierOutput() {
    const out = folderWith();
    await build(out, OLD);
    add(out, OWNERS);
    return out;
  }

  test("the owner's files stay at any depth, and Hompy's stale ones go", async () => {
    const out = await earlierOutput();
    for (const site of [NEW, OLD, NEW]) {
      await build(out, site);
      expect(contentsOf(out)).toEqual({ ...site, ...OWNERS });
    }
  });

  test("stopped at any step, pages are whole, and any next build clears the rest", async () => {
    const out = await earlierOutput();
    const stops = [];
    disk.beforeChange = () => {
      stops.push(folderWith());
      // Without the lock, which each next build would wait out.
      cpSync(out, stops.at(-1), { recursive: true, filter: (path) => !path.endsWith(LOCK_NAME) });
    };
    await build(out, NEW);
    disk.beforeChange = undefined;
    expect(stops.length).toBeGreaterThan(30);
    const third = { "index.html": "a third site" };
    for (const stopped of stops) {
      expectWholePages(stopped);
      await build(stopped, third);
      expect(contentsOf(stopped)).toEqual({ ...third, ...OWNERS });
    }
  });

  test("builds at once take turns, and one of the sites is there whole", async () => {
    const out = await earlierOutput();
    const sites = [NEW, { "index.html": "a third site" }, { ...OLD, "a.html": "a fourth" }];
    const onWait = vi.fn();
    await Promise.all(sites.map((site) => build(out, site, onWait)));
    expect(onWait).toHaveBeenCalledTimes(2);
    expect(sites.map((site) => ({ ...site, ...OWNERS }))).toContainEqual(contentsOf(out));
  });

  test("a killed build's lock is waited for only until it is stale", async () => {
    const out = await earlierOutput();
    mkdirSync(join(out, LOCK_NAME));
    const minuteAgo = new Date(Date.now() - 60_000);
    const onWait = vi.fn(() => utimesSync(join(out, LOCK_NAME), minuteAgo, minuteAgo));
    await build(out, NEW, onWait);
    expect(onWait).toHaveBeenCalledOnce();
    expect(contentsOf(out)).toEqual({ ...NEW, ...OWNERS });
  });

  test.each([
    ["rename", "portfolio/index.html", "written"],
    ["unlink", "portfolio/project/index.html", "removed"],
    ["unlink", PHOTO, "removed"],
  ])("a failing %s of %s is named, and made up for later", async (call, path, verb) => {
    const out = await earlierOutput();
    disk.beforeChange = (name, args) => {
      if (name !== call || args.at(-1) !== join(out, path)) return;
      throw Object.assign(new Error(`EPERM: not permitted, ${call} 'x'`), { code: "EPERM" });
    };
    await expect(build(out, NEW)).rejects.toThrow(
      `${join(out, path)} cannot be ${verb} (EPERM: not permitted).`,
    );
    expectWholePages(out);
    disk.beforeChange = undefined;
    await build(out, NEW);
    expect(contentsOf(out)).toEqual({ ...NEW, ...OWNERS });
  });

  test.each([
    ["portfolio/profile/index.html", "portfolio/profile/index.html"],
    ["portfolio/profile", "portfolio/profile"],
    ["static/media/new-22222222.png/inside.txt", "static/media/new-22222222.png"],
  ])("an owner's %s in the way stops the build before any change", async (path, named) => {
    const out = await earlierOutput();
    add(out, { [path]: "mine" });
    const before = contentsOf(out);
    await expect(build(out, NEW)).rejects.toThrow(`did not make ${join(out, named)}, and will not`);
    expect(contentsOf(out)).toEqual(before);
  });
});

test("a stale file that the owner has edited stays, and is named once", async () => {
  const out = folderWith();
  await build(out, OLD);
  add(out, { "robots.txt": "Disallow: /drafts" });
  expect(await build(out, NEW)).toEqual({ edited: ["robots.txt"] });
  expect(await build(out, NEW)).toEqual({ edited: [] });
  expect(contentsOf(out)).toEqual({ ...NEW, "robots.txt": "Disallow: /drafts" });
});

test("neither a link nor the record leads a build out of its folder", async () => {
  const parent = folderWith({ "elsewhere/index.html": "same" });
  const out = join(parent, "out");
  await build(out, { "a/index.html": "same" });
  const record = readFileSync(join(out, ".hompy-build"), "utf8");
  const paths = ["../elsewhere/", "linked/"].map((folder) => record.replace("a/", folder));
  add(out, { ".hompy-build": [record, ...paths].join("") });
  symlinkSync(join(parent, "elsewhere"), join(out, "linked"));
  await expect(build(out, { "linked/index.html": "new" })).rejects.toThrow("did not make");
  await build(out, NEW);
  expect(contentsOf(join(parent, "elsewhere"))).toEqual({ "index.html": "same" });
});

test("a folder with the oldest record is refused with the step to take, and stays as it is", async () => {
  const out = folderWith();
  add(out, { ...OLD, ...OWNERS, ".hompy-build": "index.html\r\nportfolio\r\nstatic\r\n" });
  await expect(build(out, NEW)).rejects.toThrow(/Move the folder aside.*copy your own files back/);
  expect(contentsOf(out)).toEqual({ ...OLD, ...OWNERS });
});
