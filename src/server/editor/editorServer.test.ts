import { once } from "node:events";
import {
  chmodSync,
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import sharp from "sharp";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { filesIn, folderWith, removeFolders } from "../../../test/folders";
import { startHompy } from "../../../test/hompy";
import { EVENTS_PATH } from "../../model/editor/protocol";
import { EDITOR_ROUTES } from "./routes";

const SECRET = "secret: outside";
const PNG = await sharp({ create: { width: 8, height: 8, channels: 3, background: "red" } })
  .png()
  .toBuffer();
const JPEG = await sharp(PNG).jpeg().toBuffer();
const outside = folderWith({ "a.md": SECRET, "a.yaml": SECRET, "a.png": PNG });
const folder = folderWith({
  "resume.yaml": "basics: { name: Ada }",
  "hompy.yaml": "diary: posts\nalbum: photos",
  "package.json": SECRET,
  "README.md": SECRET,
  ".env": SECRET,
  ".git/a.md": SECRET,
  "posts/.obsidian/a.md": SECRET,
  "posts/node_modules/a.md": SECRET,
  "posts/run.js": SECRET,
  "posts/hello.md": "---\ndate: 2020-01-01\n---\nHello",
  "photos/a.png": PNG,
  "applications/acme.yaml": "company: Acme",
});
const LINKS = {
  "posts/out.md": join(outside, "a.md"),
  "posts/out.png": join(outside, "a.png"),
  "posts/away": outside,
  "posts/dangling.md": join(outside, "new.md"),
  "posts/manifest.md": "../package.json",
  "posts/hidden.md": "../.git/a.md",
  "applications/out.yaml": join(outside, "a.yaml"),
};
for (const [name, target] of Object.entries(LINKS)) symlinkSync(target, join(folder, name));

let server: Awaited<ReturnType<typeof startHompy>>;
let editor = "";
beforeAll(async () => {
  server = await startHompy([folder], { command: "dev" });
  editor = server.editorUrl;
});
afterAll(async () => {
  await server.stop();
  removeFolders();
});

/** As the editor's page sends it, unless `headers` say otherwise. */
async function ask(path, query = {}, body = undefined, headers = {}, origin = editor) {
  const all = Object.entries({
    "sec-fetch-site": "same-origin",
    ...(body && { origin }),
    ...headers,
  });
  const options = {
    method: body ? "POST" : "GET",
    headers: Object.fromEntries(all.filter(([, one]) => one)),
    agent: false,
  };
  const search = Object.keys(query)[0] ? `?${new URLSearchParams(query)}` : "";
  const sent = request(origin + path + search, options).on("error", () => {});
  const [response] = await once(
    sent.end(Buffer.isBuffer(body) ? body : JSON.stringify(body)),
    "response",
  );
  const isStream = response.headers["content-type"] === "text/event-stream";
  const bytes = isStream ? response.destroy() && Buffer.alloc(0) : await buffer(response);
  return {
    status: response.statusCode,
    headers: response.headers,
    bytes,
    json: () => JSON.parse(bytes),
  };
}

const snapshot = () =>
  [folder, outside]
    .flatMap(filesIn)
    .filter((path) => !path.includes("picture-cache"))
    .map((path) => [path, readFileSync(path, "latin1")]);
const read = (name) => readFileSync(join(folder, name));
const save = async (file, base, text) => (await ask("/api/save", { file }, { base, text })).json();

/** A request that each route accepts, so that a refusal is the guard's. */
const VALID = {
  [EVENTS_PATH]: [],
  "/api/site": [],
  "/api/check": [],
  "/api/pdf": [],
  "/api/read": [{ file: "resume.yaml" }],
  "/api/thumbnail": [{ file: "photos/a.png" }],
  "/api/application": [{ file: "applications/acme.yaml" }],
  "/api/download": [{ file: "applications/acme.yaml", format: "txt" }],
  "/api/save": [{ file: "posts/new.md" }, { base: null, text: "New" }],
  "/api/upload": [{ file: "photos/b.png" }, PNG],
  "/api/remove": [{ file: "posts/hello.md" }, { text: "Copy" }],
  "/api/restore": [{ id: "none" }, {}],
};

describe.each([{ path: EVENTS_PATH }, ...EDITOR_ROUTES])(
  "$path",
  ({ path, takesFile, method, maxMegabytes = 0 }) => {
    const [query, body] = VALID[path];

    test("answers only the editor's own page", async () => {
      const before = snapshot();
      for (const headers of [
        { origin: "https://elsewhere.example", "sec-fetch-site": "cross-site" },
        { origin: server.url, "sec-fetch-site": "same-site" },
        { origin: undefined, "sec-fetch-site": "same-site" },
        { origin: undefined, "sec-fetch-site": "none" },
        { origin: undefined, "sec-fetch-site": undefined },
        { origin: server.url },
        { origin: "null" },
        { host: "rebound.example", origin: "http://rebound.example" },
        { "x-forwarded-for": "192.0.2.7" },
      ]) {
        const response = await ask(path, query, body, headers);
        expect(
          [response.status, response.headers["access-control-allow-origin"]],
          JSON.stringify(headers),
        ).toEqual([403, undefined]);
      }
      expect((await ask(path, query, body, {}, server.url)).status, "at the preview").toBe(404);
      expect(snapshot()).toEqual(before);
      expect((await ask(path, query, body)).status).toBe(path === "/api/restore" ? 422 : 200);
    });

    if (takesFile)
      test("reaches no file but the site's content", async () => {
        const before = snapshot();
        const beyond = ["a.md", "a.yaml", "a.png"].flatMap((name) => [
          join(outside, name),
          `../${outside.split("/").at(-1)}/${name}`,
          `posts/../../${outside.split("/").at(-1)}/${name}`,
          `posts\\..\\..\\${name}`,
          `posts/away/${name}`,
        ]);
        const inside = [
          "",
          "package.json",
          "README.md",
          ".env",
          ".git/a.md",
          ".hompy/a.png",
          "posts/.obsidian/a.md",
          "posts/node_modules/a.md",
          "posts/run.js",
          "posts/a.html",
          "posts/a.md\0.png",
          "posts/hello.md:x.md",
        ];
        for (const file of [...beyond, ...inside, ...Object.keys(LINKS), "posts/away/new.png"]) {
          const { status, bytes } = await ask(
            path,
            { ...query, file },
            body?.base === null ? { base: SECRET, text: "x" } : body,
          );
          expect([status, bytes.includes(SECRET)], file).toEqual([403, false]);
        }
        expect(snapshot()).toEqual(before);
      });

    if (method === "POST")
      test("refuses a body past its limit before it is sent", async () => {
        const headers = { "content-length": `${maxMegabytes * 2 ** 20 + 2048}` };
        expect((await ask(path, query, Buffer.from("x"), headers)).status).toBe(413);
      });
  },
);

test("the page cannot be framed, and only it may frame the preview", async () => {
  const policyOf = async (origin) =>
    (await fetch(`${origin}/`)).headers.get("content-security-policy");
  expect(await policyOf(editor)).toContain("frame-ancestors 'none'");
  expect(await policyOf(server.url)).toMatch(
    new RegExp(`frame-ancestors ${editor} http://localhost:\\d+$`),
  );
  expect((await ask("/", {}, undefined, { host: "rebound.example" })).status).toBe(403);
  expect((await ask("/main.js", {}, undefined, { "sec-fetch-site": "same-site" })).status).toBe(
    403,
  );
});

describe("a save", () => {
  test.each([
    ["a byte-order mark", (text) => Buffer.from(`\uFEFF${text}`)],
    ["UTF-16", (text) => Buffer.from(`\uFEFF${text}`, "utf16le")],
    ["UTF-16, big-endian", (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16()],
  ])("keeps %s", async (_, encode) => {
    writeFileSync(join(folder, "posts/coded.md"), encode("가\r\n"));
    expect(await save("posts/coded.md", "가\r\n", "나\r\n")).toEqual({
      isSaved: true,
      text: "나\r\n",
    });
    expect(read("posts/coded.md")).toEqual(encode("나\r\n"));
  });

  test("never overwrites what it has not seen, and may be repeated", async () => {
    writeFileSync(join(folder, "posts/race.md"), "old");
    const results = await Promise.all(["a", "b"].map((text) => save("posts/race.md", "old", text)));
    const text = `${read("posts/race.md")}`;
    expect(results.map(({ isSaved }) => isSaved).sort()).toEqual([false, true]);
    expect(await save("posts/race.md", "old", text)).toEqual({ isSaved: true, text });
    expect(await save("posts/race.md", null, "c")).toEqual({ isSaved: false, text });
  });

  test("keeps a link and its file's mode, and leaves a read-only or unreadable file alone", async () => {
    writeFileSync(join(folder, "posts/real.md"), "old", { mode: 0o640 });
    symlinkSync("real.md", join(folder, "posts/link.md"));
    await save("posts/link.md", "old", "new");
    expect([
      lstatSync(join(folder, "posts/link.md")).isSymbolicLink(),
      statSync(join(folder, "posts/real.md")).mode & 0o777,
    ]).toEqual([true, 0o640]);
    chmodSync(join(folder, "posts/real.md"), 0o444);
    expect((await save("posts/real.md", "new", "newer")).error).toContain("read-only");
    writeFileSync(join(folder, "posts/legacy.md"), Buffer.from([0xb0, 0xa1]));
    expect((await save("posts/legacy.md", null, "x")).error).toContain("neither UTF-8 nor UTF-16");
    expect([`${read("posts/real.md")}`, read("posts/legacy.md").length]).toEqual(["new", 2]);
  });
});

describe("an upload", () => {
  const upload = async (file, bytes) => (await ask("/api/upload", { file }, bytes)).json();

  test("loses its location before it is stored, and overwrites nothing", async () => {
    const gps = { IFD3: { GPSLatitudeRef: "N", GPSLatitude: "37/1 33/1 59/1" } };
    const photo = await sharp(PNG).jpeg().withExif(gps).toBuffer();
    const latitude = Buffer.from(Uint32Array.of(37, 1, 33, 1).buffer);
    expect([await upload("photos/me.jpg", photo), await upload("photos/ME.jpg", photo)]).toEqual([
      { file: "photos/me.jpg" },
      { file: "photos/ME-2.jpg" },
    ]);
    expect([photo.includes(latitude), read("photos/me.jpg").includes(latitude)]).toEqual([
      true,
      false,
    ]);

    for (const name of ["phone.mov", "screen.webm"]) {
      const video = readFileSync(`test/media/${name}`);
      const { file } = await upload(`posts/${name}`, video);
      expect([video, read(file)].map((bytes) => bytes.includes("48.8584"))).toEqual([true, false]);
    }
  });

  test.each([
    ["photos/fake.png", Buffer.from("<script>"), "is not a picture"],
    ["photos/huge.png", Buffer.concat([PNG, Buffer.alloc(30 * 2 ** 20)]), "limit of 30 MB"],
    ["posts/track.jpg", Buffer.concat([JPEG, Buffer.from("$GPRMC,1")]), "a GPS track"],
  ])("%s is refused", async (file, bytes, cause) => {
    expect((await upload(file, bytes)).error).toContain(cause);
    expect(existsSync(join(folder, file))).toBe(false);
  });
});

test("a removed file comes back byte for byte, and what took its place is kept", async () => {
  const bytes = Buffer.from("\uFEFFold\r\n");
  writeFileSync(join(folder, "posts/gone.md"), bytes);
  const { id } = (await ask("/api/remove", { file: "posts/gone.md" }, {})).json();
  expect(existsSync(join(folder, "posts/gone.md"))).toBe(false);
  await save("posts/gone.md", null, "new");
  await ask("/api/restore", { id }, {});
  expect(read("posts/gone.md")).toEqual(bytes);
  const [newest] = (await ask("/api/site")).json().bin;
  expect(`${read(`.hompy/recycle-bin/${newest.id}.data`)}`).toBe("new");
});

test("a download is the resume as it is saved now, or is refused as hompy resume refuses it", async () => {
  const download = () => ask("/api/download", { file: "applications/acme.yaml", format: "txt" });
  const resumeOf = (job) => `basics: { name: Ada }\nwork: [${job}]`;
  for (const name of ["Mill", "Bank", "Shop"]) {
    writeFileSync(join(folder, "resume.yaml"), resumeOf(`{ name: ${name} }`));
    expect(`${(await download()).bytes}`).toContain(name);
  }
  writeFileSync(join(folder, "resume.yaml"), resumeOf("{ name: Spy, only: nowhere }"));
  await expect.poll(async () => (await ask("/api/site")).json().isBuilt).toBe(false);
  expect((await download()).json().error).toMatch(/^resume\.yaml:2: error: work\[0\]\.only/);
});

test("a first application gets a folder that git ignores, and the port outlives a restart", async () => {
  const site = folderWith({ "resume.yaml": "basics: { name: Ada }" });
  const addresses = [];
  for (const name of ["a", "b"]) {
    const own = await startHompy([site], { command: "dev" });
    addresses.push(own.editorUrl);
    await ask(
      "/api/save",
      { file: `applications/${name}.yaml` },
      { base: null, text: "" },
      {},
      addresses[0],
    );
    await own.stop();
  }
  expect(addresses[1]).toBe(addresses[0]);
  expect(readdirSync(join(site, "applications"))).toEqual([".gitignore", "a.yaml", "b.yaml"]);
});
