// The wizard's API, beside the editor's. `editorServer.ts` guards every row alike.
import type { HonoRequest } from "hono";
import { z } from "zod";
import { json, readJson } from "../../api/http";
import { MAX_SOURCE_MEGABYTES, type SetupBackend } from "../../model/editor/setup";
import { bytesAs, type EditorRoute, parsed } from "./routes";

const choices = z.strictObject({
  picked: z.array(z.string()).optional(),
  publishesSource: z.boolean().optional(),
});

export function setupRoutes(setup: SetupBackend): EditorRoute[] {
  /** Each change answers with the state after it. */
  const post = (
    name: string,
    change: (request: HonoRequest) => unknown,
    maxMegabytes = 1,
  ): EditorRoute => ({
    method: "POST",
    path: `/api/setup/${name}`,
    maxMegabytes,
    async answer(_, __, { req }) {
      await change(req);
      return json(setup.state());
    },
  });
  return [
    { method: "GET", path: "/api/setup/state", answer: async () => json(setup.state()) },
    {
      method: "GET",
      path: "/api/setup/source",
      answer: async () => bytesAs("application/pdf", setup.sourcePdf()),
    },
    post("blank", () => setup.start()),
    post(
      "import",
      async (request) =>
        setup.start({
          name: request.query("name") ?? "",
          bytes: new Uint8Array(await request.arrayBuffer()),
        }),
      MAX_SOURCE_MEGABYTES,
    ),
    post("repositories", (request) => setup.findRepositories(request.query("user") ?? "")),
    post("choose", async (request) => setup.choose(parsed(choices, await readJson(request)))),
    post("finish", () => setup.finish()),
  ];
}
