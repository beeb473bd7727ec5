import type { ProfileLink } from "../../model/site/site";
import { joinFilled } from "../../model/text/joinFilled";
import { normalizeKey } from "../schema/jsonSchema";
import type { JsonResume } from "../schema/resume";
import { linkOrText, toLink } from "../text/links";

const BRANDS = ["github", "linkedin"] as const;

/** Each network's official spelling, and the URL prefix to which a username is appended. */
const NETWORKS: [name: string, urlPrefix?: string][] = [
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

type Profile = JsonResume["basics"]["profiles"][number];

function networkOf({ network }: Profile, link: string | undefined): [string?, string?] {
  const host = link && new URL(link).hostname.replace(/^www\./, "");
  const names = network ? [normalizeKey(network)] : (host?.split(".") ?? []);
  const known = NETWORKS.find(([name]) => names.includes(normalizeKey(name)));
  return (
    known ?? [network?.replace(/^\p{Ll}(?=\P{Lu}*$)/u, (first) => first.toUpperCase()) ?? host]
  );
}

interface Profiles {
  website?: string;
  profiles: ProfileLink[];
  /** Profiles that have no URL, such as "Discord: ada". */
  handles: string[];
}

/** GitHub and LinkedIn come first, because the first two links become the spinning cubes. */
export function profilesOf({ basics }: JsonResume): Profiles {
  const website = linkOrText(basics.url);
  const links: ProfileLink[] = [];
  const handles = website.notes;
  for (const profile of basics.profiles) {
    const written = profile.url && toLink(profile.url);
    const [network, urlPrefix] = networkOf(profile, written);
    const name = profile.username?.replace(/^@/, "");
    const canBuildUrl = name && /^[\p{L}\p{M}\p{N}_.-]+$/u.test(name) && urlPrefix;
    const url = !profile.url && canBuildUrl ? toLink(urlPrefix + name) : written;
    const brand = BRANDS.find((known) => network?.toLowerCase().includes(known)) ?? "other";
    if (url) links.push({ network: network || url, brand, url });
    const isNameShown = name && (url ?? profile.url)?.toLowerCase().includes(name.toLowerCase());
    const unshown = joinFilled(
      [isNameShown ? undefined : profile.username, url ? undefined : profile.url],
      ", ",
    );
    const handle = unshown || !url ? joinFilled([network, unshown], ": ") : undefined;
    if (handle) handles.push(handle);
  }
  const byBrand = (brand: string) => links.filter((link) => link.brand === brand);
  return { profiles: [...BRANDS, "other"].flatMap(byBrand), website: website.link, handles };
}
