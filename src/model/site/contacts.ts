import type { Contact, Owner, ProfileLink } from "./site";

/** A URL for display, without its scheme or trailing slash. */
export function shortUrl(url: string): string {
  return url.replace(/^(https?:\/\/(www\.)?|mailto:|tel:)/, "").replace(/\/$/, "");
}

/** The contact line under the name on a resume. */
export function allContacts({ email, contacts }: Pick<Owner, "email" | "contacts">): Contact[] {
  return email ? [email, ...contacts] : contacts;
}

/** The contacts, minus those that link to a profile already shown. */
export function remainingContacts({ contacts }: Owner, shown: ProfileLink[]): Contact[] {
  return contacts.filter(({ link }) => !shown.some(({ url }) => url === link));
}

/** The profiles that the owner's card shows as cubes. */
export function cubeProfiles({ profiles }: Owner): ProfileLink[] {
  return profiles.slice(0, 2);
}
