import { PlainError } from "../../../model/build/problems";
import type { EditorBackend } from "../../../model/editor/protocol";
import { t } from "../words/words";

export class OfflineError extends PlainError {}

type Query = Record<string, string>;

export const apiUrl = (name: string, query: Query = {}) =>
  `/api/${name}?${new URLSearchParams(query)}`;

async function send(name: string, query?: Query, body?: object): Promise<Response> {
  const sent = body && { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body) };
  const response = await fetch(apiUrl(name, query), sent).catch(() => {
    throw new OfflineError(t("offline"));
  });
  if (!response.ok) throw new PlainError((await response.json()).error);
  return response;
}

export const json = async (...request: Parameters<typeof send>) => (await send(...request)).json();
export const bytes = async (...request: Parameters<typeof send>) =>
  new Uint8Array(await (await send(...request)).arrayBuffer());

export const api: Omit<EditorBackend, "thumbnail" | "upload"> & {
  upload(file: string, content: Blob): ReturnType<EditorBackend["upload"]>;
} = {
  site: () => json("site"),
  check: () => json("check"),
  read: (file) => json("read", { file }),
  save: (file, request) => json("save", { file }, request),
  upload: (file, content) => json("upload", { file }, content),
  remove: (file, extras) => json("remove", { file }, extras),
  restore: (id) => json("restore", { id }, {}),
  application: (file) => json("application", { file }),
  download: (file, format, isLetter) => bytes("download", { file, format, letter: `${isLetter}` }),
  sitePdf: (language) => bytes("pdf", { language }),
};
