import { toLink } from "../content/text/links";
import { joinFilled } from "../model/text/joinFilled";
import type { ResumeDraft } from "./draft";
import { isPrivateLabel } from "./privateDetails";

export interface CvContact {
  network?: string;
  username?: string;
  url?: string;
  /** Often the only hint of what a custom field holds. */
  icon?: string;
}

const PRIVATE_ICON = /cake|birth|baby|^(house|home)\b|passport/i;
const PHONE_LINK = /^tel:|\bwa\.me\/|whatsapp\.com\/send/i;
const PHONE_LABEL = /phone|mobile|whatsapp|^(tel|cell)\b/i;

/** Every number goes under `phone`, so that `pdfOnly` keeps them all off the site. */
export function addPhone(draft: ResumeDraft, phone: string | undefined): void {
  const number = phone?.replace(/^tel:/i, "");
  draft.basics.phone = joinFilled([draft.basics.phone, number], ", ");
}

/** Adds a profile or custom field, which Hompy shows as a link or as "network: username". */
export function addContact(
  draft: ResumeDraft,
  { network, username, url, icon = "" }: CvContact,
): void {
  const link = url && toLink(url) ? url : undefined;
  const isNumber = /^\+?[\d ().-]{7,}$/.test(username ?? "");
  const isPhone = isNumber && (PHONE_LABEL.test(`${network} ${icon}`) || username?.startsWith("+"));
  if (isPrivateLabel(network) || isPrivateLabel(username) || (!link && PRIVATE_ICON.test(icon))) {
    draft.leaveOut("private", "a personal detail");
  } else if (isPhone || PHONE_LINK.test(url ?? "")) {
    const number = isNumber ? username : (/\+?\d[\d-]{6,}/.exec(url ?? "")?.[0] ?? url);
    addPhone(draft, joinFilled([network, number], " "));
  } else if (link && !username && draft.entries.get("profiles")?.some(({ url }) => url === link)) {
    draft.leaveOut("repeated", "a link");
  } else {
    const name = link ? username : joinFilled([username, url], ", ");
    draft.add("profiles", { network, username: name, url: link });
  }
}

/** The first non-profile URL becomes `basics.url`. The others become profiles. */
export function addWebsite(draft: ResumeDraft, url: string | undefined, network?: string): void {
  if (url === undefined) return;
  const isProfile = /^(https?:\/\/)?(www\.)?(github|gitlab|linkedin)\.com\//i.test(url);
  if (!draft.basics.url && !isProfile && toLink(url)) draft.basics.url = url;
  else addContact(draft, { network: isProfile ? undefined : network, url });
}
