import { describePlace, type Locate } from "../../api/visitor";
import { UNKNOWN_PLACE } from "../../model/visits/visits";
import type { PlaceFiles } from "./placeFiles";
import type { PlaceLookup } from "./service";

interface PlaceSources {
  files?: PlaceFiles;
  service?: PlaceLookup;
  /** For testing a service: a loopback visitor gets the place of the server's public IP. */
  looksUpLoopback?: boolean;
}

/** Tries a trusted CDN's headers, the MMDB files, then the service. The first with a city wins. */
export function createLocator({ files, service, looksUpLoopback }: PlaceSources): Locate {
  return async ({ address, isForwarded, cdnPlace }) => {
    const range = files || service ? address?.range() : undefined;
    const publicAddress = range === "unicast" ? address : undefined;
    let country: string | undefined;
    for (const source of [() => cdnPlace, () => publicAddress && files?.find(publicAddress)]) {
      const place = describePlace(source());
      if (place?.hasCity) return place.name;
      country ??= place?.name;
    }
    const isSelfLookup = looksUpLoopback && range === "loopback" && !isForwarded;
    const fromService =
      publicAddress || isSelfLookup ? await service?.(publicAddress?.toString()) : undefined;
    return fromService ?? country ?? UNKNOWN_PLACE;
  };
}
