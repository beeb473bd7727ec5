import ipaddr from "ipaddr.js";

export type IpAddress = ipaddr.IPv4 | ipaddr.IPv6;
export type IpRange = [network: IpAddress, prefixLength: number];

/** Fits an IPv6 address with an embedded IPv4 address, brackets, a zone and a port. */
const MAX_IP_LENGTH = 80;
/** No leading zeros, which some programs read as octal. */
const IPV4 = /^(0|[1-9]\d{0,2})(\.(0|[1-9]\d{0,2})){3}$/;

/** Accepts the forms that proxies write: with a port, in brackets, or IPv4-mapped IPv6. */
export function parseIp(text: string | undefined): IpAddress | undefined {
  const trimmed = text?.trim() ?? "";
  if (trimmed.length > MAX_IP_LENGTH) return undefined;
  const bare = trimmed.replace(/^\[|\](:\d+)?$|(?<=^[\d.]+):\d+$/g, "");
  if (bare.includes(":")) {
    const [, inner] = /:([^:%]*\.[^:%]*)/.exec(bare) ?? [];
    const isValid = (inner === undefined || IPV4.test(inner)) && ipaddr.IPv6.isValid(bare);
    return isValid ? ipaddr.process(bare) : undefined;
  }
  // ipaddr.js would also accept "10" and "0x7f.1", and parses each address three times.
  const octets = IPV4.test(bare) ? bare.split(".").map(Number) : undefined;
  return octets?.every((octet) => octet < 256) ? new ipaddr.IPv4(octets) : undefined;
}

/** Also accepts a single IP address. */
export function parseCidr(text: string): IpRange | undefined {
  const [, network, prefix] = /^([^/]+)(?:\/(\d{1,3}))?$/.exec(text) ?? [];
  const address = parseIp(network);
  const bits = address?.kind() === "ipv4" ? 32 : 128;
  return address && Number(prefix ?? 0) <= bits ? [address, Number(prefix ?? bits)] : undefined;
}

export function isInRanges(address: IpAddress, ranges: IpRange[]): boolean {
  return ranges.some(
    ([network, prefix]) => network.kind() === address.kind() && address.match(network, prefix),
  );
}

function keyOf(address: IpAddress | undefined, ipv6Prefix: number): string {
  if (address === undefined) return "unknown";
  return "parts" in address ? address.parts.slice(0, ipv6Prefix / 16).join(":") : `${address}`;
}

/** The IPv4 address, or the /64 of an IPv6 address, since an ISP customer gets a whole /64. */
export const rateLimitKey = (address: IpAddress | undefined) => keyOf(address, 64);

/** The IPv6 /48, the most an ISP customer gets. Adjacent IPv4 addresses are not grouped. */
export const networkKey = (address: IpAddress | undefined) => keyOf(address, 48);
