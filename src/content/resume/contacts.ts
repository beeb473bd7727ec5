import { shortUrl } from "../../model/site/contacts";
import type { Contact, Owner } from "../../model/site/site";
import { joinFilled } from "../../model/text/joinFilled";
import type { LangOf } from "../languages/textLanguages";
import type { JsonResume } from "../schema/resume";
import { profilesOf } from "./profiles";

/** A single phone number, with the usual separators. */
const PHONE = /^[+(]{0,2}\d[\d ().\p{Pd}]{4,24}\d$/u;
const MAX_DIGITS = 15;

/** Percent-encoded, so that an email address cannot inject a subject or more recipients. */
export function mailLink(email: string): string {
  return `mailto:${email.replace(/[\s%?&#,]/g, encodeURIComponent)}`;
}

/** No link for two numbers, or one with an extension or a remark: it could dial a wrong number. */
export function phoneLink(phone: string): string | undefined {
  // In +44 (0)20…, the zero is for calls from within the country.
  const digits = phone.replace(/^(\+\d+) ?\(0\)/, "$1").replace(/[^\d+]/g, "");
  return PHONE.test(phone) && digits.length <= MAX_DIGITS + 1 ? `tel:${digits}` : undefined;
}

function placeOf(location: JsonResume["basics"]["location"], language: string): string | undefined {
  const { city, region, countryCode } = location ?? {};
  const isLargestFirst =
    /^(ko|ja|zh)\b/i.test(language) && !/[a-z]/i.test(`${city ?? ""}${region ?? ""}`);
  // A country code reads well after a city in Latin script. Otherwise spell the country out.
  const needsName = (isLargestFirst || !(city ?? region)) && /^[a-z]{2}$/i.test(countryCode ?? "");
  const country =
    countryCode && needsName
      ? new Intl.DisplayNames(language, { type: "region" }).of(countryCode.toUpperCase())
      : countryCode;
  return isLargestFirst
    ? joinFilled([country, region, city], " ")
    : joinFilled([city, region, country], ", ");
}

function mentions(link: string, name: string): boolean {
  const alphanumerics = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  return alphanumerics(link).includes(alphanumerics(name));
}

/** The owner's contacts, in the order of a resume's contact line. */
export function contactsOf(
  resume: JsonResume,
  language: string,
  langOf: LangOf,
): Pick<Owner, "email" | "profiles" | "contacts"> {
  const { email: written, phone, location } = resume.basics;
  const email = written?.replace(/^mailto:/i, "");
  const place = placeOf(location, language);
  const { website, profiles, handles } = profilesOf(resume);
  const links = new Map<string, string>(website ? [[website, shortUrl(website)]] : []);
  for (const { network, url } of profiles) {
    links.set(url, (mentions(url, network) ? "" : `${network}: `) + shortUrl(url));
  }
  const contacts: Contact[] = [
    ...(phone ? [{ text: phone, link: phoneLink(phone) }] : []),
    ...(place ? [{ text: place, lang: langOf(location?.city, location?.region) }] : []),
    ...[...links].map(([link, text]) => ({ text, link })),
    ...handles.map((text) => ({ text })),
  ];
  return {
    email: email ? { text: email, link: mailLink(email) } : undefined,
    profiles: profiles.map((profile) => ({ ...profile, lang: langOf(profile.network) })),
    contacts,
  };
}
