// GitHub's REST API. Without a token it allows 60 requests an hour, so files come from elsewhere.
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { PlainError } from "../../model/build/problems";
import { encodePath } from "../../model/pages/routes";
import type { RepositoryOffer } from "../../model/projects/repository";
import { allowedUrl, apiUrl, request } from "./githubRequest";
import { NotFoundError, oneLine, type Repository, UnavailableError } from "./repository";
import { withoutEmoji } from "./tidy";

const MAX_PAGES = 10;
const SOURCE =
  /^(?:@|(?:[a-z+]+:\/\/)?(?:[^/]*@)?(?:www\.)?github\.com[:/](?:orgs\/)?)([\w-]+)(?:\/(?!\.+(?:\/|$))([\w.-]+?)(?:\.git)?)?(?:[/?#].*)?$/i;

const text = z.string().nullish().transform(oneLine);
const repositorySchema = z.object({
  name: z.string().regex(/^[\w.-]+$/),
  full_name: z.string().regex(/^[\w-]+\/[\w.-]+$/),
  private: z.boolean().optional(),
  fork: z.boolean().optional(),
  description: text.transform((written) => withoutEmoji(written)),
  homepage: text,
  language: text,
  topics: z.array(z.string()).default([]),
  stargazers_count: z.number().default(0),
  default_branch: z.string().default("HEAD"),
});
const readmeSchema = z.object({
  path: z.string(),
  size: z.number().default(0),
  content: z.string(),
  download_url: text,
});

/** What `repositoriesOf` has just listed, so that adding one does not ask for it again. */
const listed = new LRUCache<string, z.infer<typeof repositorySchema>>({ max: 1000, ttl: 300_000 });

/** Reads `@USER`, or any URL of a user or a repository on github.com. */
export function parseGitHubSource(source: string) {
  const [, user, name] = SOURCE.exec(source.trim()) ?? [];
  return user ? { user, name } : undefined;
}

/** Resolves to undefined on a 404. */
async function get<Value>(url: URL, schema: z.ZodType<Value>) {
  try {
    const { bytes, headers } = await request(url, "application/vnd.github+json");
    const next = /<([^>]+)>;\s*rel="next"/.exec(headers.get("link") ?? "")?.[1];
    return { value: schema.parse(JSON.parse(bytes.toString())), next };
  } catch (error) {
    if (error instanceof NotFoundError) return undefined;
    if (error instanceof UnavailableError) throw error;
    if (error instanceof PlainError)
      throw new PlainError(`${url} cannot be read: ${error.message}.`);
    throw new UnavailableError(`${url.origin} does not answer as GitHub's API does.`);
  }
}

/** A user's own public repositories by stars, without forks, from the 1,000 last pushed to. */
export async function repositoriesOf(user: string): Promise<RepositoryOffer[]> {
  const login = (parseGitHubSource(user) ?? parseGitHubSource(`@${user.trim()}`))?.user;
  if (!login) throw new PlainError("That is not a GitHub user. Write NAME, or github.com/NAME.");
  const offers = new Map<string, RepositoryOffer>();
  let url = apiUrl(`/users/${login}/repos?type=owner&sort=pushed&per_page=100`);
  for (let count = 0; count < MAX_PAGES; count++) {
    const page = await get(url, z.array(repositorySchema));
    if (!page) throw new PlainError(`GitHub has no user "${login}". Check the spelling.`);
    for (const one of page.value.filter((one) => !one.fork && !one.private)) {
      const { name, description, language, stargazers_count: stars } = one;
      const source = `github.com/${one.full_name}`;
      listed.set(apiUrl(`/repos/${one.full_name}`).href, one);
      offers.set(source, { source, name, description, language, stars });
    }
    if (!page.next) break;
    url = new URL(page.next, url);
  }
  return [...offers.values()].sort((a, b) => b.stars - a.stars);
}

export async function readGitHub(user: string, name: string): Promise<Repository> {
  const asked = apiUrl(`/repos/${user}/${name}`);
  const found = listed.get(asked.href) ?? (await get(asked, repositorySchema))?.value;
  if (!found) {
    const hint = "Check the spelling. A private one needs a token in GITHUB_TOKEN.";
    throw new PlainError(`GitHub has no repository ${user}/${name}. ${hint}`);
  }
  const { full_name: fullName, default_branch: branch, description, homepage, language } = found;
  const isPublic = found.private === false;
  /** Where a public repository's files are served outside the API's rate limit. */
  let rawBase: string | undefined;
  return {
    ...{ name: found.name, description, homepage, language, topics: found.topics, isPublic },
    url: `https://github.com/${fullName}`,
    async readme() {
      const readme = (await get(apiUrl(`/repos/${fullName}/readme`), readmeSchema))?.value;
      if (!readme) return undefined;
      const { path, size, content, download_url: url = "" } = readme;
      const end = url.lastIndexOf(`/${encodePath(`${branch}/${path}`)}`);
      if (isPublic && end > 0 && URL.canParse(url) && allowedUrl(new URL(url)))
        rawBase = url.slice(0, end);
      return { path, size, bytes: Buffer.from(content, "base64") };
    },
    async read(path, written) {
      const ref = written === "HEAD" ? branch : written;
      if (rawBase) return (await request(new URL(rawBase + encodePath(`/${ref}/${path}`)))).bytes;
      const url = apiUrl(`/repos/${fullName}/contents/${encodePath(path)}`);
      url.searchParams.set("ref", ref);
      return (await request(url, "application/vnd.github.raw+json")).bytes;
    },
    download: async (url) => (await request(url)).bytes,
  };
}
