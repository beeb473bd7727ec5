import { z } from "zod";
import { PlainError } from "../../model/build/problems";
import { DEFAULT_DAYS, type OwnerRoute } from "../../model/owner/owner";
import { RETENTION_DAYS } from "../../model/visits/insights";
import { guestbookStore } from "../guestbook/store";
import { MIGRATIONS } from "../migrations";
import type { SqlDatabase } from "../sql";
import { restorePages, restoreSchema, stagePage, uploadSchema } from "./restore";
import { cursorSchema, readRowPage } from "./rowPages";
import { ownerTools } from "./tools";

/** `input` is the parsed query string or JSON body. */
type Handler = (input: unknown) => Promise<object>;

export class InvalidInput extends PlainError {}

function accept<Input>(schema: z.ZodType<Input>, run: (input: Input) => Promise<object>): Handler {
  return async (input) => {
    const { data, error } = schema.safeParse(input);
    if (!error) return run(data);
    const [issue] = error.issues;
    throw new InvalidInput(`${issue?.path.join(".") || "The request"}: ${issue?.message}.`);
  };
}

const count = z.int().min(0).lt(1e12).optional();
const selection = z.object({
  ids: z.array(z.int()).max(100_000),
  seen: z.array(z.string()).optional(),
});
const fromJson = z.string().transform((text): unknown => {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
});

export function ownerHandlers(database: SqlDatabase): Record<OwnerRoute, Handler> {
  const tools = ownerTools(database);
  const guestbook = guestbookStore(database);
  return {
    report: accept(
      z.object({ days: z.coerce.number().int().min(1).max(RETENTION_DAYS).default(DEFAULT_DAYS) }),
      ({ days }) => tools.report(days),
    ),
    setCounts: accept(z.object({ total: count, today: count }), tools.setCounts),
    clearTag: accept(
      z.object({
        tag: z.string().max(200),
        seen: z
          .object({ visits: z.int(), resumes: z.int(), projectOpens: z.int().optional() })
          .optional(),
      }),
      ({ tag, seen }) => tools.clearTag(tag, seen),
    ),
    entries: accept(
      z.object({
        cursor: z.coerce.number().int().optional(),
        status: z.literal("waiting").optional(),
      }),
      ({ cursor, status }) => guestbook.ownersPage(cursor, status === "waiting"),
    ),
    approve: accept(selection, async ({ ids, seen }) => ({
      entries: await tools.approve(ids, { seen }),
    })),
    reply: accept(selection.extend({ text: z.string() }), async ({ ids, text, seen }) => ({
      entries: await tools.reply(ids, text, { seen }),
    })),
    delete: accept(
      selection.extend({ skipsMissing: z.boolean().optional() }),
      async ({ ids, ...checks }) => ({ entries: await tools.delete(ids, checks) }),
    ),
    backUp: accept(z.object({ cursor: fromJson.pipe(cursorSchema).optional() }), ({ cursor }) =>
      database.read(() => ({ format: MIGRATIONS.length, ...readRowPage(database, cursor) })),
    ),
    upload: accept(uploadSchema, (input) => stagePage(database, input)),
    restore: accept(restoreSchema, (input) => restorePages(database, input)),
  };
}
