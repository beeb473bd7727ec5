import type { Owner, ProfileLink } from "./site";

export interface Contact {
  text: string;
  link?: string;
}

/** Encoded, so that an address cannot smuggle in a subject or more recipients. */
export function mailLink(email: string): string {
  return `mailto:${email.replace(/[\s%?&#,]/g, encodeURIComponent)}`;
}

/** An address as people print it: no scheme, no closing slash. */
export function shortAddress(url: string): string {
  return url.replace(/^(https?:\/\/(www\.)?|mailto:|tel:)/, "").replace(/\/$/, "");
}

/** The line under the name on a resume. */
export function contactsOf(owner: Owner): Contact[] {
  const { email, phone, location, website, profiles, handles } = owner;
  const links = new Set([...(website ? [website] : []), ...profiles.map(({ url }) => url)]);
  return [
    ...(email ? [{ text: email, link: mailLink(email) }] : []),
    ...[phone, location].flatMap((text) => (text ? [{ text }] : [])),
    ...[...links].map((link) => ({ text: shortAddress(link), link })),
    ...handles.map((text) => ({ text })),
  ];
}

/** The contacts that a page has not already shown as the email and as these profiles. */
export function furtherContacts(owner: Owner, shown: ProfileLink[]): Contact[] {
  return contactsOf({ ...owner, email: undefined }).filter(
    ({ link }) => !shown.some(({ url }) => url === link),
  );
}

/** The profiles that the left page shows as cubes. */
export function cubeProfiles({ profiles }: Owner): ProfileLink[] {
  return profiles.slice(0, 2);
}
