// A stand-in for GitHub's REST API and its file hosts, after docs.github.com/rest.
import { serve } from "./standIns";

export interface StandInRepository {
  /** USER/REPO */
  fullName: string;
  description?: string;
  homepage?: string;
  language?: string;
  topics?: string[];
  stars?: number;
  fork?: boolean;
  /** Seen only with the token. */
  private?: boolean;
  /** A USER/REPO that redirects here. */
  formerName?: string;
  files?: Record<string, string | Uint8Array>;
}

interface GitHubOptions {
  repositories: StandInRepository[];
  /** How many API requests succeed. Files outside the API do not count. */
  rateLimit?: number;
  /** The one token that is accepted. */
  token?: string;
  /** By the path of their URL on GitHub. A string is the URL that one redirects to. */
  attachments?: Record<string, string | Uint8Array>;
}

interface Reply {
  status: number;
  headers?: Record<string, string>;
  body?: unknown;
}

const NOT_FOUND = { status: 404, body: { message: "Not Found" } };
const README = [/^\.github\/readme/i, /^readme/i, /^docs\/readme/i];
const isSame = (one: string | undefined, other: string) =>
  one?.toLowerCase() === other.toLowerCase();

const describe = ({ fullName, stars = 0, ...own }: StandInRepository) => ({
  name: fullName.split("/")[1],
  full_name: fullName,
  owner: { login: fullName.split("/")[0] },
  html_url: `https://github.com/${fullName}`,
  private: own.private ?? false,
  fork: own.fork ?? false,
  description: own.description ?? null,
  homepage: own.homepage ?? null,
  language: own.language ?? null,
  topics: own.topics ?? [],
  stargazers_count: stars,
  default_branch: "main",
});

function fileOf(repository: StandInRepository | undefined, path: string): Reply {
  const content = repository?.files?.[path];
  return content === undefined ? NOT_FOUND : { status: 200, body: Buffer.from(content) };
}

/** Give `url` to Hompy as HOMPY_GITHUB_URL. Set `remaining` to let the rate limit end. */
export async function startGitHub(options: GitHubOptions) {
  const { repositories, rateLimit = 60, token, attachments = {} } = options;
  const requests: { path: string; isApi: boolean; authorization?: string }[] = [];
  const state = { requests, remaining: rateLimit, reset: Math.floor(Date.now() / 1000) + 3600 };
  const named = (name: string, hasToken = false) =>
    repositories.find((one) => isSame(one.fullName, name) && (hasToken || !one.private));

  function list(user: string, url: URL): Reply {
    const all = repositories.filter(({ fullName }) => isSame(fullName.split("/")[0], user));
    if (all.length === 0) return NOT_FOUND;
    const shown = all.filter((one) => !one.private).map(describe);
    const size = Math.min(Number(url.searchParams.get("per_page") ?? 30), 100);
    const page = Number(url.searchParams.get("page") ?? 1);
    url.searchParams.set("page", `${page + 1}`);
    const headers = page * size < shown.length ? { link: `<${url}>; rel="next"` } : undefined;
    return { status: 200, headers, body: shown.slice((page - 1) * size, page * size) };
  }

  function api(url: URL, path: string, hasToken: boolean): Reply {
    const user = /^\/users\/([^/]+)\/repos$/.exec(path)?.[1];
    if (user) return list(user, url);
    const [, name = "", rest = ""] = /^\/repos\/([^/]+\/[^/]+)(.*)/.exec(path) ?? [];
    const moved = repositories.find(({ formerName }) => isSame(formerName, name));
    if (moved) return { status: 301, headers: { location: `/repos/${moved.fullName}${rest}` } };
    const repository = named(name, hasToken);
    if (!repository) return NOT_FOUND;
    if (rest === "") return { status: 200, body: describe(repository) };
    if (rest !== "/readme") return fileOf(repository, rest.replace("/contents/", ""));
    const files = Object.entries(repository.files ?? {});
    const [file, bytes = ""] =
      README.flatMap((one) => files.filter(([at]) => one.test(at)))[0] ?? [];
    const content = Buffer.from(bytes).toString("base64").replace(/.{60}/g, "$&\n");
    const download_url = `https://raw.githubusercontent.com/${repository.fullName}/main/${file}`;
    if (!file) return NOT_FOUND;
    return {
      status: 200,
      body: { path: file, size: bytes.length, encoding: "base64", content, download_url },
    };
  }

  function limited(reply: () => Reply): Reply {
    const refusal = { status: 403, body: { message: "API rate limit exceeded" } };
    const { headers, ...rest }: Reply = state.remaining > 0 ? reply() : refusal;
    state.remaining = Math.max(0, state.remaining - 1);
    const limit = {
      "x-ratelimit-remaining": `${state.remaining}`,
      "x-ratelimit-reset": `${state.reset}`,
    };
    return { ...rest, headers: { ...headers, ...limit } };
  }

  /** What raw.githubusercontent.com and the hosts of attachments answer. */
  function file(path: string): Reply {
    const body = attachments[path];
    if (typeof body === "string") return { status: 302, headers: { location: body } };
    const [, name = "", rest = ""] = /^\/([^/]+\/[^/]+)\/main\/(.*)/.exec(path) ?? [];
    return body ? { status: 200, body } : fileOf(named(name), rest);
  }

  const server = await serve(
    ({ url: written = "", headers: { host, authorization } }, response) => {
      const url = new URL(written, `http://${host}`);
      const path = decodeURIComponent(url.pathname);
      const isApi = /^\/(users|repos)\//.test(path);
      requests.push({ path, isApi, authorization });
      const isRefused =
        authorization !== undefined && token !== undefined && authorization !== `Bearer ${token}`;
      const { status, headers, body }: Reply = isRefused
        ? { status: 401, body: { message: "Bad credentials" } }
        : isApi
          ? limited(() => api(url, path, authorization !== undefined))
          : file(path);
      response
        .writeHead(status, headers)
        .end(body instanceof Uint8Array ? body : JSON.stringify(body));
    },
  );
  return Object.assign(state, { url: server.url, stop: server.close });
}
