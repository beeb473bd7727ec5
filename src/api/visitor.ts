import { sanitizePlaceName } from "../model/visits/places";
import type { IpAddress } from "./guards/address";

export interface KnownPlace {
  city?: string;
  countryCode?: string;
}

export interface Visitor {
  address: IpAddress | undefined;
  isForwarded: boolean;
  /** The location that a trusted CDN reports. */
  cdnPlace?: KnownPlace;
}

/** Resolves to "city, country name", else the country, else "Unknown". */
export type Locate = (visitor: Visitor) => Promise<string>;

let regions: Intl.DisplayNames | undefined;

export function describePlace({ city, countryCode = "" }: KnownPlace = {}) {
  // Cloudflare's XX is "unknown", and its T1 is Tor.
  if (!/^[a-z]{2}$/i.test(countryCode) || countryCode === "ZZ") return undefined;
  regions ??= new Intl.DisplayNames("en", { type: "region", fallback: "none" });
  const [town, country] = [
    sanitizePlaceName(city),
    sanitizePlaceName(regions.of(countryCode.toUpperCase())),
  ];
  if (!country) return undefined;
  return { name: town ? `${town}, ${country}` : country, hasCity: town !== "" };
}
