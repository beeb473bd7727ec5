import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { afterAll, describe, expect, test } from "vitest";
import { folderWith, removeFolders, sampleWith } from "../../test/folders";
import { runHompy, startHompy } from "../../test/hompy";
import { serve } from "../../test/standIns";

afterAll(removeFolders);

const small = (files) => folderWith({ "resume.json": { basics: { name: "Ada" } }, ...files });

test.each([
  [["--help"], {}, 0, "start [options] [DIR]"],
  [["init", "--help"], {}, 0, "hompy init my-site --from resume.pdf"],
  [["dev", "--help"], {}, 0, "takes in every save"],
  [["check", "--help"], {}, 0, "stops a build"],
  [["build", "--url", "ftp://a.b"], {}, 2, "Expected a web address"],
  [["launch"], {}, 2, "unknown command"],
  [["start", "--port", "http"], {}, 2, "A port is a whole number"],
  [["start"], { PORT: "70000" }, 2, 'not "70000"'],
  [["start"], { HOMPY_GEO_URL: "nowhere" }, 2, "HOMPY_GEO_URL is an http or https address"],
  [["start"], { HOMPY_TRUST_PROXY: "yes" }, 2, 'HOMPY_TRUST_PROXY takes "loopback"'],
  [["start"], { HOMPY_VISITS_PER_MINUTE: "-1" }, 2, "HOMPY_VISITS_PER_MINUTE is a whole number"],
  [["start"], { HOMPY_GEO_DB: "a.mmdb" }, 1, "HOMPY_GEO_DB names a.mmdb, which does not exist."],
  [["start"], {}, 1, "This folder has no resume."],
  [["build", "no-such-folder"], {}, 1, "no-such-folder: error: There is no such folder."],
])("hompy %j with %j exits %i", (args, env, status, message) => {
  const result = runHompy(args, { env, cwd: folderWith() });
  expect(result.stdout + result.stderr).toContain(message);
  expect(result.status).toBe(status);
});

test("an owner's text cannot steer the terminal", () => {
  const { stderr } = runHompy(["build", small({ "hompy.yaml": 'counter: "\\e[2J"' })]);
  expect(stderr).toContain(
    'hompy.yaml:1: error: counter: Expected "server", "off" or { firestore: { projectId: … } }, found "\uFFFD[2J"',
  );
});

describe("build", () => {
  test("writes a page for each route, and nothing else of the folder", () => {
    const folder = sampleWith({ "notes.txt": "private" });
    expect(runHompy(["build"], { cwd: folder })).toMatchObject({ status: 0, stderr: "" });
    const written = readdirSync(join(folder, "out"), { recursive: true });
    expect(written.filter((path) => path.endsWith(".html")).sort()).toEqual([
      "404.html",
      "bluescreen/index.html",
      "home/index.html",
      "index.html",
      "portfolio/index.html",
      "portfolio/profile/index.html",
      "portfolio/project/index.html",
      "portfolio/resume/index.html",
    ]);
    expect(written.filter((path) => /notes|\.yaml|^(?!static).*\.json/.test(path))).toEqual([]);
  });

  test("publishes the owner's PDF as it is, and the photo upright without its metadata", async () => {
    const photo = sharp({ create: { width: 200, height: 100, channels: 3, background: "red" } })
      .withMetadata({ orientation: 6 })
      .withExifMerge({ IFD0: { Copyright: "private" } });
    const folder = small({
      "resume.json": { basics: { name: "Ada", image: "me.jpg" } },
      "me.jpg": await photo.jpeg().toBuffer(),
      "resume.pdf": "%PDF-1.4 mine",
    });
    runHompy(["build", folder]);
    expect(readFileSync(join(folder, "out/resume.pdf"), "utf8")).toBe("%PDF-1.4 mine");
    const media = join(folder, "out/static/pictures");
    const published = readdirSync(media).find((name) => /^photo-.*webp$/.test(name));
    const { width, height, exif } = await sharp(join(media, published)).metadata();
    expect({ width, height, exif }).toEqual({ width: 100, height: 200, exif: undefined });
  });

  test("never writes into a folder that it did not make", () => {
    const out = folderWith({ "index.html": "mine" });
    const result = runHompy(["build", small(), "--out", out]);
    expect(result).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("Hompy did not make"),
    });
    expect(readdirSync(out)).toEqual(["index.html"]);
  });

  test("replaces its own files only, and only when the build succeeds", () => {
    const out = folderWith();
    runHompy(["build", sampleWith(), "--out", out]);
    writeFileSync(join(out, "CNAME"), "example.com");

    const broken = small({ "hompy.yaml": "wallpaper: sea.png", "sea.png": "not a picture" });
    const result = runHompy(["build", broken, "--out", out]);
    expect(result).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('"sea.png" cannot be read'),
    });
    expect(existsSync(join(out, "portfolio/project/index.html"))).toBe(true);

    expect(runHompy(["build", small(), "--out", out]).status).toBe(0);
    expect(existsSync(join(out, "portfolio/project"))).toBe(false);
    expect(readFileSync(join(out, "CNAME"), "utf8")).toBe("example.com");

    writeFileSync(join(out, "robots.txt"), "mine");
    const clash = runHompy(["build", small({ "hompy.yaml": "url: example.com" }), "--out", out]);
    expect(clash).toMatchObject({ status: 1, stderr: expect.stringContaining("will not replace") });
    expect(readFileSync(join(out, "robots.txt"), "utf8")).toBe("mine");
  });
});

describe("start", () => {
  test("keeps its data beside the site, says why places are unknown, and stops cleanly", async () => {
    const folder = small();
    // No visit is sent, so the default service is only named.
    const server = await startHompy([], { cwd: folder, env: { HOMPY_GEO_URL: "" } });
    expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
    expect(server.output()).toContain("private network the place reads 'Unknown'");
    expect(await server.stop("SIGINT")).toBe(0);
    expect(existsSync(join(folder, ".hompy/hompy.db"))).toBe(true);
  });

  test("with the counter off, it makes no database", async () => {
    const data = folderWith();
    const server = await startHompy([small({ "hompy.yaml": "counter: off" })], {
      env: { HOMPY_DATA: data },
    });
    expect((await fetch(`${server.url}/api/visits`, { method: "POST" })).status).toBe(404);
    await server.stop();
    expect(readdirSync(data)).toEqual([]);
  });

  test("a port in use gets a plain message", async () => {
    const other = await serve(() => {});
    const { port } = new URL(other.url);
    const result = runHompy(["start", small(), "--port", port]);
    await other.close();
    expect(result).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(`^hompy: Port ${port} is in use`),
    });
  });
});
