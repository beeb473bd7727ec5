// Notifies the owner's webhook (Discord, Slack or ntfy) of new guestbook entries.
import { REQUEST_TIMEOUT_MS } from "../../model/constants";
import type { GuestEntryDraft } from "../../model/guestbook/guestbook";

export const NOTICES_PER_HOUR = 5;
const EXCERPT_LENGTH = 200;
const DISCORD_SUPPRESS_EMBEDS = 4;

interface Notice {
  heading: string;
  /** An excerpt of the entry. Untrusted. */
  quote: string;
  /** The URL of the owner's page, if it is enabled and the site's public URL is known. */
  link?: string;
}

/** Returns an error message for an invalid URL. The URL is a secret, so it is never quoted. */
export function webhookProblem(address: string): string | undefined {
  const url = URL.parse(address);
  if (!url || !/^https?:$/.test(url.protocol)) {
    return "HOMPY_NOTIFY_URL is not an http or https address.";
  }
  return url.username || url.password
    ? "HOMPY_NOTIFY_URL has a user name or password in it. For ntfy, use its ?auth= parameter."
    : undefined;
}

/** A one-line excerpt. Zero-width spaces break @mentions, even if a service ignores our flags. */
function excerptOf({ name, message }: GuestEntryDraft): string {
  const chars = [...`${name}: ${message}`.replace(/[\s\p{Bidi_Control}]+/gu, " ")];
  const ellipsis = chars.length > EXCERPT_LENGTH ? "…" : "";
  return (chars.slice(0, EXCERPT_LENGTH).join("") + ellipsis).replace(/@|<(?=[!#])/g, "$&\u200b");
}

const lines = (...parts: (string | undefined)[]) => parts.filter(Boolean).join("\n");
const json = (body: object): RequestInit => ({
  headers: { "Content-Type": "application/json" },
  body: JSON.stringify(body),
});

/** The code block keeps Discord from rendering the visitor's text as Markdown or links. */
function forDiscord({ heading, quote, link }: Notice): RequestInit {
  return json({
    content: lines(heading, "```", quote.replaceAll("`", "ˋ"), "```", link),
    allowed_mentions: { parse: [] },
    flags: DISCORD_SUPPRESS_EMBEDS,
  });
}

function forSlack({ heading, quote, link }: Notice): RequestInit {
  const escaped = quote.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  const text = lines(heading, escaped, link);
  return json({ text, mrkdwn: false, unfurl_links: false, unfurl_media: false });
}

function forNtfy({ heading, quote, link }: Notice): RequestInit {
  return {
    headers: { "Content-Type": "text/plain; charset=utf-8", ...(link && { Click: link }) },
    body: lines(heading, quote),
  };
}

/** Detects the service by URL path, which a relay preserves. ntfy, on any host, is the default. */
function formatOf({ pathname, hostname }: URL) {
  if (hostname === "hooks.slack.com" || /^\/services\/.+\/|.\/.+\/slack$/.test(pathname)) {
    return forSlack;
  }
  return /^\/api\/(v\d+\/)?webhooks\//.test(pathname) ? forDiscord : forNtfy;
}

/**
 * Returns a fire-and-forget function that takes a new entry and the last hour's entry count. The
 * count comes from the database, so the hourly limit survives a restart.
 */
export function notifier(address: string, link: string | undefined, log: (line: string) => void) {
  const format = formatOf(new URL(address));

  async function send(notice: Notice): Promise<void> {
    const signal = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
    const response = await fetch(address, {
      ...format(notice),
      method: "POST",
      redirect: "manual",
      signal,
    });
    if (!response.ok) log(`The webhook was not told of an entry: it answered ${response.status}.`);
    await response.body?.cancel();
  }

  return (entry: GuestEntryDraft, inLastHour: number): void => {
    if (inLastHour > NOTICES_PER_HOUR) return;
    const more = inLastHour === NOTICES_PER_HOUR ? " More may follow without a notice." : "";
    const heading = `A new guestbook entry is waiting.${more}`;
    // Do not log the error's message: it may contain the secret URL.
    send({ heading, quote: excerptOf(entry), link }).catch(() =>
      log("The webhook was not told of an entry: it cannot be reached."),
    );
  };
}
