import type { LookupAddress } from "node:dns";
import { lookup } from "node:dns/promises";
import type { LookupFunction } from "node:net";
import ipaddr from "ipaddr.js";
import { AppError } from "../errors";

export interface OutboundPolicy {
  /** Private hosts that may be reached: names or addresses, each with or without a port, or CIDR ranges. */
  allowHosts?: string[];
  /** Admits every private address. Only for a URL that the machine's own user typed. */
  allowPrivate?: boolean;
  /** `false` refuses whatever `allowHosts` does not list, before any name is looked up. */
  allowPublic?: boolean;
}

const LOCALHOST: LookupAddress[] = [
  { address: "127.0.0.1", family: 4 },
  { address: "::1", family: 6 },
];
const GLOBAL_UNICAST = ipaddr.IPv6.parseCIDR("2000::/3");

export function isPublicAddress(address: string): boolean {
  // `process` unwraps an IPv4-mapped address. The other ways to embed IPv4 have ranges of their own.
  const parsed = ipaddr.process(address);
  return parsed.range() === "unicast" && (parsed instanceof ipaddr.IPv4 || parsed.match(GLOBAL_UNICAST));
}

/** The host as a socket takes it: no brackets and no closing dot. */
function hostOf(url: URL): string {
  return url.hostname.replace(/^\[|\]$|\.$/g, "");
}

export function portOf(url: URL): number {
  return Number(url.port) || (url.protocol === "https:" ? 443 : 80);
}

/** The addresses of a host that needs no look-up. */
function fixedAddresses(host: string): LookupAddress[] | undefined {
  if (host === "localhost" || host.endsWith(".localhost")) return LOCALHOST;
  return ipaddr.isValid(host) ? [{ address: host, family: host.includes(":") ? 6 : 4 }] : undefined;
}

/** Whether one entry of the allow list covers a host, which is a name or an address. */
function covers(entry: string, host: string, port: number): boolean {
  if (ipaddr.isValidCIDR(entry)) {
    const range = ipaddr.parseCIDR(entry);
    const address = ipaddr.isValid(host) ? ipaddr.process(host) : undefined;
    return address?.kind() === range[0].kind() && address.match(range);
  }
  const authority = ipaddr.IPv6.isValid(entry) ? `[${entry}]` : entry.replace(/^\w+:\/\/|\/.*$/g, "");
  const listed = URL.parse(`http://${authority}`);
  if (!listed || (/:\d+$/.test(authority) && portOf(listed) !== port)) return false;
  const name = hostOf(listed);
  return name === host || (name === "localhost" && LOCALHOST.some(({ address }) => address === host));
}

function refusal(url: URL, reason: string): AppError {
  return new AppError("ADDRESS_REFUSED", `${url.host} ${reason}, and LAUNCHLOOM_ALLOW_HOSTS does not list it.`, {
    details: { host: url.host },
    suggestions: [`If the server should reach it, add ${hostOf(url)} to LAUNCHLOOM_ALLOW_HOSTS and restart.`],
  });
}

async function resolveName(host: string): Promise<LookupAddress[]> {
  try {
    return await lookup(host, { all: true });
  } catch (cause) {
    throw new AppError("FETCH_FAILED", `The host name ${host} could not be found.`, {
      suggestions: ["Check the spelling of the address, and that this machine is online."],
      cause,
    });
  }
}

/** The addresses of the URL's host that the policy admits. Throws where there is none. */
export async function admittedAddresses(url: URL, policy: OutboundPolicy): Promise<LookupAddress[]> {
  const { allowHosts = [], allowPrivate = false, allowPublic = true } = policy;
  const host = hostOf(url);
  const isListed = (candidate: string) => allowHosts.some((entry) => covers(entry.trim(), candidate, portOf(url)));
  if (isListed(host)) return fixedAddresses(host) ?? resolveName(host);

  const addresses = fixedAddresses(host) ?? (allowPublic ? await resolveName(host) : []);
  const admitted = addresses.filter(
    ({ address }) => isListed(address) || (isPublicAddress(address) ? allowPublic : allowPrivate),
  );
  if (admitted.length > 0) return admitted;
  throw refusal(url, allowPublic ? "is a private or local address" : "is not among the allowed hosts");
}

/** Socket options that connect to the checked addresses, so that a second DNS answer cannot change them. */
export function pinnedTo(addresses: LookupAddress[]): { autoSelectFamily: true; lookup: LookupFunction } {
  // With `autoSelectFamily`, Node.js always asks for the whole list.
  return { autoSelectFamily: true, lookup: (_host, _options, done) => process.nextTick(done, null, addresses) };
}
