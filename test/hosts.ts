// One site on either host, so that a test of the API runs on both.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request as httpRequest } from "node:http";
import { text } from "node:stream/consumers";
import { afterEach } from "vitest";
import { cachedCloudflareBuild, startWorker } from "./cloudflare/runtime";
import { filesIn, folderWith } from "./folders";
import { BEHIND_PROXY, OWNER_KEY, sign } from "./guestbook";
import { runHompy } from "./hompy";
import { nonEmpty } from "./nonEmpty";
import { smallSite, startCounter } from "./visiting";

export const HOSTS = ["node", "cloudflare"];

const workers = [];
afterEach(() => Promise.all(workers.splice(0).map((worker) => worker.stop())));

async function startOn(host, { files, env, data, isProbed }) {
  if (host === "node") return startCounter({ files, data, env: { ...BEHIND_PROXY, ...env } });
  const worker = await startWorker(cachedCloudflareBuild(smallSite(files)), {
    env,
    data,
    isProbed,
  });
  workers.push(worker);
  return worker;
}

/** Begins a post and never ends it, on a connection of its own, which a host may then drop. */
async function postUnfinished(url, start, headers) {
  const post = httpRequest(url, { method: "POST", headers, agent: false });
  post.write(start);
  const [response] = await once(post, "response");
  const answer = { status: response.statusCode, ...JSON.parse(await text(response)) };
  post.destroy();
  return answer;
}

/** A small site with the owner's key set, which is stopped after the test. */
export async function startSite(host, options = {}) {
  const { settings = "guestbook: true\ninsights: true", data = folderWith() } = options;
  const files = { "hompy.yaml": settings, ...options.files };
  const env = { HOMPY_OWNER_KEY: OWNER_KEY, ...options.env };
  const server = await startOn(host, { ...options, files, env, data });
  const base = /^url: \w+:\/\/[^/]+(\S*)\/$/m.exec(settings)?.[1] ?? "";
  const url = new URL(server.url).origin + base;
  const request = (path, { body, ...init } = {}) =>
    fetch(url + path, { ...(body && { method: "POST", body: JSON.stringify(body) }), ...init });
  const hompy = (args, cwd = folderWith()) =>
    runHompy([...args.map(String), "--remote", url], { env, cwd });
  return {
    ...server,
    url,
    request,
    postUnfinished: (path, start, headers) => postUnfinished(url + path, start, headers),
    hompy,
    kill: () => server.stop("SIGKILL"),
    visit: (headers, init) => fetch(`${url}/api/visits`, { method: "POST", headers, ...init }),
    read: async () => (await request("/api/visits")).json(),
    sign: (entry, signing) => sign(url, entry, signing),
    page: async (query = "") => (await request(`/api/guestbook${query}`)).json(),
    owner: (...args) => hompy(["guestbook", ...args]),
    /** The owner's API, with the key. */
    ask: (path, body) =>
      request(`/api/owner${path}`, { body, headers: { authorization: `Bearer ${OWNER_KEY}` } }),
    /** All that the host has written down: its log and its files. */
    traces() {
      const kept = nonEmpty(filesIn(data)).map((path) => readFileSync(path, "latin1"));
      return [server.output(), ...kept].join();
    },
  };
}
