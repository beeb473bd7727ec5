import { readFile } from "node:fs/promises";
import { Reader } from "mmdb-lib";
import { z } from "zod";
import type { IpAddress } from "../../api/guards/address";
import { codeOf, PlainError } from "../../model/build/problems";
import type { Credit } from "../../model/site/site";

/** Local MMDB files, held in memory. */
export interface PlaceFiles {
  find(address: IpAddress): { city?: string; countryCode?: string } | undefined;
  /** Absent when the files' vendor is not recognized. */
  credit?: Credit;
}

/** Matched against the file path and database type. Repackaged DB-IP files say only "city ipv4". */
const CREDITS: [RegExp, Credit][] = [
  [/geolite/i, { text: "GeoLite data by MaxMind", url: "https://www.maxmind.com/" }],
  [/db-?ip|city ipv[46]$/i, { text: "IP Geolocation by DB-IP", url: "https://db-ip.com/" }],
];

/** MaxMind's own layout nests these fields, and repackaged files keep them flat. */
const recordSchema = z.object({
  city: z
    .union([z.string(), z.object({ names: z.object({ en: z.string() }) })])
    .optional()
    .catch(undefined),
  country: z.object({ iso_code: z.string() }).optional().catch(undefined),
  country_code: z.string().optional(),
});

async function openReader(path: string) {
  try {
    return new Reader(await readFile(path));
  } catch (error) {
    const cause = codeOf(error) === "ENOENT" ? "does not exist" : "cannot be read as an MMDB file";
    throw new PlainError(`HOMPY_GEO_DB names ${path}, which ${cause}.`);
  }
}

export async function openPlaceFiles(paths: string[]): Promise<PlaceFiles> {
  const readers = await Promise.all(paths.map(openReader));
  const labels = readers.map(({ metadata }, index) => `${paths[index]} ${metadata.databaseType}`);
  return {
    credit: CREDITS.find(([maker]) => labels.some((label) => maker.test(label)))?.[1],
    find(address) {
      for (const reader of readers) {
        // An IPv4-only database would match on the first 32 bits of an IPv6 address.
        if (address.kind() === "ipv6" && reader.metadata.ipVersion === 4) continue;
        const { data } = recordSchema.safeParse(reader.get(address.toString()));
        if (!data) continue;
        const city = typeof data.city === "object" ? data.city.names.en : data.city;
        const countryCode = data.country_code ?? data.country?.iso_code;
        // Drop a district in parentheses: it locates the visitor too precisely to publish.
        return { city: city?.replace(/ \(.*/, ""), countryCode };
      }
      return undefined;
    },
  };
}
