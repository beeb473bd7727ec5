import { delimiter } from "node:path";
import { InvalidArgumentError } from "commander";
import { parseCidr } from "../../api/guards/address";
import { webhookProblem } from "../../api/guestbook/notify";
import { keyProblem } from "../../model/owner/ownerKey";
import type { Credit } from "../../model/site/site";
import { DEFAULT_GEO_URL } from "../../model/visits/places";
import { DEFAULT_VISITS_PER_MINUTE } from "../../model/visits/visits";
import { CDNS } from "../../server/guards/cdns";
import type { ProxyTrust } from "../../server/guards/visitor";
import { createLocator } from "../../server/location/locate";
import { openPlaceFiles } from "../../server/location/placeFiles";
import { placeService } from "../../server/location/service";
import type { HostOptions } from "../../server/services";
import { parseCount, readEnv } from "../environment";
import { printError } from "../terminal";

function readSecret(name: string, problemOf: (text: string) => string | undefined) {
  const text = readEnv(name);
  const problem = text && problemOf(text);
  if (problem) throw new InvalidArgumentError(problem);
  return text;
}

function parseGeoUrl(text: string): string | undefined {
  if (text.toLowerCase() === "off") return undefined;
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return text;
  throw new InvalidArgumentError(
    `HOMPY_GEO_URL is an http or https address, or "off", not "${text}".`,
  );
}

export function parseTrust(text: string): ProxyTrust {
  const trust: ProxyTrust = { ranges: [] };
  const words = text.toLowerCase().replace(/\bloopback\b/g, "127.0.0.0/8,::1");
  for (const word of words.match(/[^\s,]+/g) ?? []) {
    const cdn = Object.entries(CDNS).find(([name]) => name === word)?.[1];
    const range = parseCidr(word);
    if (range) trust.ranges.push(range);
    else if (cdn && !trust.cdn) trust.cdn = cdn;
    else if (word !== "none") {
      const wanted = `"loopback", CIDR ranges, and one of ${Object.keys(CDNS).join(", ")}`;
      throw new InvalidArgumentError(`HOMPY_TRUST_PROXY takes ${wanted}, not "${word}".`);
    }
  }
  return trust;
}

interface ServerSettings extends HostOptions {
  placeCredit?: Credit;
  /** Startup messages about where visitors' places come from. */
  notices: string[];
}

export async function readServerSettings(): Promise<ServerSettings> {
  const trust = parseTrust(readEnv("HOMPY_TRUST_PROXY") ?? "");
  const visitsPerMinute = parseCount(
    readEnv("HOMPY_VISITS_PER_MINUTE") ?? `${DEFAULT_VISITS_PER_MINUTE}`,
    "HOMPY_VISITS_PER_MINUTE",
  );
  const ownerKey = readSecret("HOMPY_OWNER_KEY", keyProblem);
  const notifyUrl = readSecret("HOMPY_NOTIFY_URL", webhookProblem);
  const ownService = readEnv("HOMPY_GEO_URL");
  const serviceUrl = parseGeoUrl(ownService ?? DEFAULT_GEO_URL);
  const paths = readEnv("HOMPY_GEO_DB")?.split(new RegExp(`\\s*[,${delimiter}]\\s*`));
  const files = paths && (await openPlaceFiles(paths.filter(Boolean)));

  const sources = [
    trust.cdn && "your CDN's headers",
    files && "HOMPY_GEO_DB",
    serviceUrl && new URL(serviceUrl).host,
  ].filter(Boolean);
  const notices = [
    sources.length > 0
      ? `Visitors' places come from ${sources.join(", then ")}.`
      : "Places read 'Unknown', because HOMPY_GEO_URL is off.",
    !ownService &&
      "From this machine or a private network the place reads 'Unknown', because such an address has none.",
    files &&
      !files.credit &&
      "Hompy does not know who made the HOMPY_GEO_DB files, so the page credits nobody. Check their licence.",
    trust.cdn &&
      trust.ranges.length === 0 &&
      "The CDN's headers are believed from any peer, so let only the CDN reach this port.",
  ];
  const service = serviceUrl ? placeService(serviceUrl, printError) : undefined;
  return {
    trust,
    visitsPerMinute,
    ownerKey,
    notifyUrl,
    locate: createLocator({ files, service, looksUpLoopback: ownService !== undefined }),
    log: printError,
    placeCredit: files?.credit,
    notices: notices.filter((notice) => typeof notice === "string"),
  };
}
