import { plainName } from "../../model/places";
import { UNKNOWN_PLACE } from "../../model/visits";
import type { Visitor } from "../guards/visitor";
import type { PlaceFiles } from "./placeFiles";
import type { AskService } from "./service";

/** Resolves to "city, country name", else the country, else "Unknown". */
export type Locate = (visitor: Visitor) => Promise<string>;

interface Sources {
  files?: PlaceFiles;
  service?: AskService;
  /** For testing a service: a loopback visitor gets the place of the server's own address. */
  looksUpLoopback?: boolean;
}

let regions: Intl.DisplayNames | undefined;

function namesOf({ city, countryCode = "" }: NonNullable<Visitor["cdnPlace"]>) {
  // Cloudflare's XX is "unknown", and its T1 is Tor.
  if (!/^[a-z]{2}$/i.test(countryCode) || countryCode === "ZZ") return undefined;
  regions ??= new Intl.DisplayNames("en", { type: "region", fallback: "none" });
  const country = plainName(regions.of(countryCode.toUpperCase()));
  return country ? { city: plainName(city), country } : undefined;
}

/** A trusted CDN's headers, then the files, then the service. The first that knows a city wins. */
export function createLocator({ files, service, looksUpLoopback }: Sources): Locate {
  return async ({ address, isForwarded, cdnPlace }) => {
    const range = files || service ? address?.range() : undefined;
    const publicAddress = range === "unicast" ? address : undefined;
    let country: string | undefined;
    for (const source of [() => cdnPlace, () => publicAddress && files?.find(publicAddress)]) {
      const known = source();
      const names = known && namesOf(known);
      if (names?.city) return `${names.city}, ${names.country}`;
      country ??= names?.country;
    }
    const isItself = looksUpLoopback && range === "loopback" && !isForwarded;
    const asked =
      publicAddress || isItself ? await service?.(publicAddress?.toString()) : undefined;
    return asked ?? country ?? UNKNOWN_PLACE;
  };
}
