import type { Owner, ProfileLink } from "../model/site";
import { linkOrText, toLink } from "./links";
import { joinFilled } from "./prose";
import { normalizeKey } from "./schema/outline";
import type { Resume } from "./schema/resume";

const BRANDS = ["github", "linkedin"] as const;

/** Networks as they spell themselves, with the address that a bare username completes. */
const NETWORKS: [name: string, home?: string][] = [
  ["GitHub", "github.com/"],
  ["LinkedIn", "www.linkedin.com/in/"],
  ["GitLab", "gitlab.com/"],
  ["Twitter", "twitter.com/"],
  ["X", "x.com/"],
  ["Bluesky", "bsky.app/profile/"],
  ["Instagram", "www.instagram.com/"],
  ["Facebook", "www.facebook.com/"],
  ["YouTube", "www.youtube.com/@"],
  ["Medium", "medium.com/@"],
  ["Kaggle", "www.kaggle.com/"],
  ["LeetCode", "leetcode.com/u/"],
  ["SoundCloud", "soundcloud.com/"],
  ["Stack Overflow"],
  ["Mastodon"],
  ["Discord"],
  ["Skype"],
  ["Blog"],
  ["Website"],
];

type Profile = Resume["basics"]["profiles"][number];

function networkOf({ network }: Profile, link: string | undefined): [string?, string?] {
  const host = link && new URL(link).hostname.replace(/^www\./, "");
  const names = network ? [normalizeKey(network)] : (host?.split(".") ?? []);
  const known = NETWORKS.find(([name]) => names.includes(normalizeKey(name)));
  return (
    known ?? [network?.replace(/^\p{Ll}(?=\P{Lu}*$)/u, (first) => first.toUpperCase()) ?? host]
  );
}

/** GitHub and LinkedIn come first, because the first two links become the cubes. */
export function profilesOf({ basics }: Resume): Pick<Owner, "profiles" | "website" | "handles"> {
  const website = linkOrText(basics.url);
  const links: ProfileLink[] = [];
  const handles = website.notes;
  for (const profile of basics.profiles) {
    const written = profile.url && toLink(profile.url);
    const [network, home] = networkOf(profile, written);
    const username = /^@?([\w.-]+)$/.exec(profile.username ?? "")?.[1];
    const url = !profile.url && home && username ? `https://${home}${username}` : written;
    const handle = profile.url ?? profile.username;
    const brand = BRANDS.find((known) => network?.toLowerCase().includes(known)) ?? "other";
    if (url) links.push({ network: network || url, brand, url });
    else if (handle) handles.push(joinFilled([network, handle], ": ") ?? handle);
  }
  const byBrand = (brand: string) => links.filter((link) => link.brand === brand);
  return { profiles: [...BRANDS, "other"].flatMap(byBrand), website: website.link, handles };
}
