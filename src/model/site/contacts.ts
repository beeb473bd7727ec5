import type { Contact, Owner, ProfileLink } from "./site";

/** An address as people print it: no scheme, no closing slash. */
export function shortUrl(url: string): string {
  return url.replace(/^(https?:\/\/(www\.)?|mailto:|tel:)/, "").replace(/\/$/, "");
}

/** The line under the name on a resume. */
export function allContacts({ email, contacts }: Pick<Owner, "email" | "contacts">): Contact[] {
  return email ? [email, ...contacts] : contacts;
}

/** The contacts that a page has not already shown as these profiles. */
export function furtherContacts({ contacts }: Owner, shown: ProfileLink[]): Contact[] {
  return contacts.filter(({ link }) => !shown.some(({ url }) => url === link));
}

/** The profiles that the left page shows as cubes. */
export function cubeProfiles({ profiles }: Owner): ProfileLink[] {
  return profiles.slice(0, 2);
}
