import { AUDIO_TYPES, extensionOf, VIDEO_TYPES } from "../../model/build/files";

const CONTENT_TYPES: Record<string, string> = {
  ...AUDIO_TYPES,
  ...VIDEO_TYPES,
  avif: "image/avif",
  css: "text/css; charset=utf-8",
  gif: "image/gif",
  html: "text/html; charset=utf-8",
  jpg: "image/jpeg",
  js: "text/javascript; charset=utf-8",
  json: "application/json",
  pdf: "application/pdf",
  otf: "font/otf",
  png: "image/png",
  svg: "image/svg+xml",
  ttf: "font/ttf",
  txt: "text/plain; charset=utf-8",
  vcf: "text/vcard; charset=utf-8",
  webp: "image/webp",
  woff: "font/woff",
  woff2: "font/woff2",
  xml: "application/xml",
};

function cspHeaders(extension: string, csp?: string): Record<string, string> {
  // The Resume tab embeds the PDF, and the pages' CSP would blank the browser's PDF viewer.
  if (extension === "pdf") return { "Content-Security-Policy": "frame-ancestors 'self'" };
  if (!csp) return {};
  return {
    // A meta tag cannot carry frame-ancestors, so only the header has it.
    "Content-Security-Policy": `${csp}; frame-ancestors 'none'`,
    "Referrer-Policy": "strict-origin-when-cross-origin",
  };
}

export function headersFor(path: string, csp?: string): Record<string, string> {
  const extension = extensionOf(path);
  const isHashed = path.startsWith("static/");
  return {
    "Content-Type": CONTENT_TYPES[extension] ?? "application/octet-stream",
    "Cache-Control": isHashed ? "public, max-age=31536000, immutable" : "no-cache",
    "X-Content-Type-Options": "nosniff",
    ...cspHeaders(extension, csp),
  };
}
