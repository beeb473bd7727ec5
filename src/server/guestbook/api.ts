import { Hono } from "hono";
import { z } from "zod";
import { AVATARS } from "../../model/avatars";
import { fill } from "../../model/fill";
import {
  GUESTBOOK_API,
  GUESTBOOK_LIMITS,
  type GuestbookProblem,
  HONEYPOT,
  normalizeDraft,
  validateDraft,
} from "../../model/guestbook";
import { guestbook as words } from "../../model/words/guestbook";
import { type ApiOptions, answer, refuse, writeGuard } from "../api";
import { rateLimitKey } from "../guards/address";
import type { RateLimit } from "../guards/rateLimit";
import { type GuestbookStore, waitingNotice } from "./store";

interface Guestbook {
  store: GuestbookStore;
  limit: RateLimit;
}

const bodySchema = z.object({
  name: z.string().default(""),
  message: z.string().default(""),
  avatar: z.enum(AVATARS).nullish(),
  [HONEYPOT]: z.unknown().optional(),
});
const WRONG_BODY = `Send JSON in UTF-8, with name and message as text. An avatar is one of: ${AVATARS.join(", ")}.`;

function parseBody(bytes: ArrayBuffer) {
  try {
    return bodySchema.parse(JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes)));
  } catch {
    return undefined;
  }
}

/** `problem` is a key of the words, so a page can show the error in its own language. */
function refuseFor(status: 400 | 429 | 503, problem: GuestbookProblem, headers?: object): Response {
  return answer({ error: fill(words[problem].en, GUESTBOOK_LIMITS), problem }, status, headers);
}

export function guestbookApi({ store, limit }: Guestbook, options: ApiOptions): Hono {
  const api = new Hono();

  api.get(GUESTBOOK_API, async ({ req }) => {
    const { cursor, mine } = req.query();
    if (cursor && !/^\d{1,15}$/.test(cursor))
      return refuse(400, "The cursor is an earlier answer's next.");
    const page = await store.page(cursor ? Number(cursor) : undefined);
    if (!mine) return answer(page);
    const asked = mine.split(",").map(Number);
    return answer({
      ...page,
      waiting: (await store.waitingIds()).filter((id) => asked.includes(id)),
    });
  });

  const guard = writeGuard(GUESTBOOK_LIMITS.kilobytes * 1024, options.publicUrl);
  api.post(GUESTBOOK_API, guard, async (context) => {
    const body = parseBody(await context.req.arrayBuffer());
    if (!body) return refuse(400, WRONG_BODY);
    const draft = normalizeDraft({ ...body, avatar: body.avatar ?? AVATARS[0] });
    const problem = validateDraft(draft);
    if (problem) return refuseFor(400, problem);
    // A bot gets the usual answer, so it cannot tell that it was caught.
    if (body[HONEYPOT]) {
      return answer({ id: 0, ...draft, createdAt: new Date(), status: "waiting" }, 202);
    }
    const duplicate = await store.findDuplicate(draft);
    if (duplicate) return answer(duplicate, 202);

    const limitKey = rateLimitKey(options.visitorOf(context).address);
    const wait = limit.take(limitKey);
    if (wait !== undefined) return refuseFor(429, "guestbookTooMany", { "Retry-After": `${wait}` });
    const { entry, waiting } = await store.add(draft).catch((error: unknown) => {
      limit.refund(limitKey);
      throw error;
    });
    if (waiting) options.log(waitingNotice(waiting));
    else limit.refund(limitKey);
    return entry ? answer(entry, 202) : refuseFor(503, "guestbookFull");
  });

  api.all(GUESTBOOK_API, () => refuse(405, "Use GET or POST.", { Allow: "GET, HEAD, POST" }));
  return api;
}
