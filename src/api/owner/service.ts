import { type Context, Hono } from "hono";
import { PlainError } from "../../model/build/problems";
import { FORMAT_HEADER, OWNER_API, OWNER_ROUTES, type OwnerRoute } from "../../model/owner/owner";
import { json, readJson, refuse, refuseLargeBody } from "../http";
import { MIGRATIONS } from "../migrations";
import type { Service } from "../service";
import { Outage } from "../sql";
import { ownerGuard } from "./guard";
import { InvalidInput, ownerHandlers } from "./handlers";

/** Large enough for one page of a remote restore. */
const MAX_BODY_BYTES = 1024 * 1024;

export const ownerService: Service = {
  isOn: (_, ownerKey) => ownerKey !== undefined,
  async start(database, options) {
    const authenticate = ownerGuard(options.ownerKey ?? "", options);
    const handlers = ownerHandlers(database);
    const api = new Hono();

    // Guard the whole prefix, so that no route can be added without authentication.
    api.use(`${OWNER_API}/*`, async (context, next) => {
      const refusal = await authenticate(context);
      if (refusal) context.res = refusal;
      else await next();
      context.header(FORMAT_HEADER, `${MIGRATIONS.length}`);
      context.header("X-Robots-Tag", "noindex");
    });

    async function handle(route: OwnerRoute, context: Context): Promise<Response> {
      const { req } = context;
      const hasBody = req.method === "POST";
      const tooLarge = hasBody && (await refuseLargeBody(context, MAX_BODY_BYTES));
      if (tooLarge) return tooLarge;
      try {
        return json(await handlers[route](hasBody ? await readJson(req) : req.query()));
      } catch (error) {
        if (!(error instanceof PlainError) || error instanceof Outage) throw error;
        return refuse(error instanceof InvalidInput ? 400 : 409, error.message);
      }
    }
    for (const route of Object.keys(OWNER_ROUTES) as OwnerRoute[]) {
      const [method, path] = OWNER_ROUTES[route];
      api.on(method, OWNER_API + path, (context) => handle(route, context));
    }
    return api;
  },
};
