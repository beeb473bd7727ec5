/** For each network, the URL prefix to which RenderCV appends a username. */
const URL_PREFIXES = new Map(
  Object.entries({
    linkedin: "www.linkedin.com/in/",
    github: "github.com/",
    gitlab: "gitlab.com/",
    imdb: "imdb.com/name/",
    instagram: "www.instagram.com/",
    orcid: "orcid.org/",
    stackoverflow: "stackoverflow.com/users/",
    researchgate: "researchgate.net/profile/",
    youtube: "www.youtube.com/@",
    googlescholar: "scholar.google.com/citations?user=",
    telegram: "t.me/",
    leetcode: "leetcode.com/u/",
    twitter: "twitter.com/",
    x: "x.com/",
    bluesky: "bsky.app/profile/",
    reddit: "reddit.com/user/",
  }),
);

export function profileUrl(network = "", username = ""): string | undefined {
  if (/^https?:\/\//i.test(username)) return username;
  const name = network.toLowerCase().replaceAll(" ", "");
  const [user, server] = username.replace(/^@/, "").split("@");
  if (name === "mastodon") return server && `https://${server}/@${user}`;
  return user && URL_PREFIXES.has(name) ? `https://${URL_PREFIXES.get(name)}${user}` : undefined;
}
