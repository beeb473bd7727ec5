// The editor's API. `editorServer.ts` guards every row alike.
import type { Context } from "hono";
import { z } from "zod";
import { json, readJson } from "../../api/http";
import { PlainError } from "../../model/build/problems";
import type { EditorBackend } from "../../model/editor/protocol";
import { MAX_VIDEO_MEGABYTES } from "../../model/embeds/embed";
import { RESUME_FORMATS } from "../../model/resume/design";

export interface EditorRoute {
  method: "GET" | "POST";
  path: string;
  /** Only such a route gets `?file=`, so that none escapes the test of paths that lead out. */
  takesFile?: boolean;
  maxMegabytes?: number;
  answer(backend: EditorBackend, file: string, context: Context): Promise<Response>;
}

/** A save carries two texts of up to 2 MB, as JSON. */
const MAX_TEXTS_MEGABYTES = 10;

const saveRequest = z.strictObject({ base: z.string().nullable(), text: z.string().nullable() });
const extras = z.strictObject({ caption: z.string().optional(), text: z.string().optional() });

export function parsed<Value>(schema: z.ZodType<Value>, value: unknown): Value {
  const { success, data } = schema.safeParse(value);
  if (!success) throw new PlainError("The request is not one that the editor sends.");
  return data;
}

export const bytesAs = (type: string, bytes: Uint8Array) =>
  new Response(new Uint8Array(bytes), { headers: { "Content-Type": type } });

export const EDITOR_ROUTES: EditorRoute[] = [
  { method: "GET", path: "/api/site", answer: async (backend) => json(await backend.site()) },
  { method: "GET", path: "/api/check", answer: async (backend) => json(await backend.check()) },
  {
    method: "GET",
    path: "/api/pdf",
    answer: async (backend, _, { req }) =>
      bytesAs("application/pdf", await backend.sitePdf(req.query("language") ?? "")),
  },
  {
    method: "GET",
    path: "/api/read",
    takesFile: true,
    answer: async (backend, file) => json(await backend.read(file)),
  },
  {
    method: "GET",
    path: "/api/thumbnail",
    takesFile: true,
    answer: async (backend, file) => bytesAs("image/webp", await backend.thumbnail(file)),
  },
  {
    method: "GET",
    path: "/api/application",
    takesFile: true,
    answer: async (backend, file) => json(await backend.application(file)),
  },
  {
    method: "GET",
    path: "/api/download",
    takesFile: true,
    async answer(backend, file, { req }) {
      const format = parsed(z.enum(RESUME_FORMATS), req.query("format"));
      const bytes = await backend.download(file, format, req.query("letter") === "true");
      return bytesAs("application/octet-stream", bytes);
    },
  },
  {
    method: "POST",
    path: "/api/save",
    takesFile: true,
    maxMegabytes: MAX_TEXTS_MEGABYTES,
    answer: async (backend, file, { req }) =>
      json(await backend.save(file, parsed(saveRequest, await readJson(req)))),
  },
  {
    method: "POST",
    path: "/api/upload",
    takesFile: true,
    maxMegabytes: MAX_VIDEO_MEGABYTES,
    answer: async (backend, file, { req }) =>
      json(await backend.upload(file, new Uint8Array(await req.arrayBuffer()))),
  },
  {
    method: "POST",
    path: "/api/remove",
    takesFile: true,
    maxMegabytes: MAX_TEXTS_MEGABYTES,
    answer: async (backend, file, { req }) =>
      json(await backend.remove(file, parsed(extras, await readJson(req)))),
  },
  {
    method: "POST",
    path: "/api/restore",
    maxMegabytes: 1,
    answer: async (backend, _, { req }) => json(await backend.restore(req.query("id") ?? "")),
  },
];
