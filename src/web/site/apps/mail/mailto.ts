export interface MailDraft {
  subject: string;
  body: string;
}

/** Some mail clients on Windows reject or truncate a longer `mailto:` URL. */
export const SAFE_MAILTO_LENGTH = 2000;

/** `encodeURIComponent` throws on a lone surrogate, which a paste can leave. */
const encoded = (text: string) => encodeURIComponent(text.replace(/\p{Surrogate}/gu, "\uFFFD"));

/** RFC 6068: a space is %20, and a line ends in CRLF. */
export function mailtoOf(link: string, { subject, body }: MailDraft): string {
  const fields = Object.entries({ subject, body: body.replace(/\r?\n/g, "\r\n") });
  const query = fields.flatMap(([name, text]) => (text ? `${name}=${encoded(text)}` : []));
  return query.length > 0 ? `${link}?${query.join("&")}` : link;
}
