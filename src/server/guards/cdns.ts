import type { GetHeader } from "../../api/guards/ownPages";

/** Reads the visitor's IP address and location from a CDN's request headers. */
export interface Cdn {
  address(header: GetHeader): string | undefined;
  city(header: GetHeader): string | undefined;
  countryCode: string;
}

function percentDecoded(text: string | undefined): string | undefined {
  try {
    return text && decodeURIComponent(text);
  } catch {
    return undefined;
  }
}

export const CDNS = {
  cloudflare: {
    address: (header) => header("cf-connecting-ip"),
    // Cloudflare sends raw UTF-8, which Node decodes as Latin-1.
    city: (header) => Buffer.from(header("cf-ipcity") ?? "", "latin1").toString(),
    countryCode: "cf-ipcountry",
  },
  cloudfront: {
    // CloudFront always appends a port, and puts no brackets around an IPv6 address.
    address: (header) => header("cloudfront-viewer-address")?.replace(/:\d+$/, ""),
    city: (header) => percentDecoded(header("cloudfront-viewer-city")),
    countryCode: "cloudfront-viewer-country",
  },
  vercel: {
    address: (header) => header("x-vercel-forwarded-for"),
    city: (header) => percentDecoded(header("x-vercel-ip-city")),
    countryCode: "x-vercel-ip-country",
  },
} satisfies Record<string, Cdn>;
