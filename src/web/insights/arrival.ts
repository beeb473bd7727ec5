import { type InsightBatch, TAG_PARAMETER } from "../../model/visits/insights";
import { replaceUrl } from "../site/runtime/navigation/history";
import { storedItem, textIn } from "../site/runtime/storage";
import { readOptOut, writeOptOut } from "../site/ui/optOut";

const CHANNEL = "hompy-tag";
const SWITCH_PARAMETER = "insights";
/** Far more than the host keeps of it. */
const MAX_TAG_LENGTH = 160;

export function isOptedOut(): boolean {
  const hasGpc = "globalPrivacyControl" in navigator && navigator.globalPrivacyControl === true;
  return hasGpc || readOptOut() === true;
}

function takeParameter(name: string): string | undefined {
  const url = new URL(location.href);
  const value = url.searchParams.get(name);
  if (value === null) return undefined;
  url.searchParams.delete(name);
  replaceUrl(url);
  return value;
}

/** After a reload or Back, the browser still names the first referrer. */
function referringHost(): string | undefined {
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const host =
    load?.type === "navigate" && document.referrer && new URL(document.referrer).hostname;
  return host && host !== location.hostname ? host : undefined;
}

/** The tag outlives a reload. A new tab gets no `sessionStorage`, so it asks the others. */
function keepTag(arrival: InsightBatch, given: string | undefined, base: string): void {
  const stored = storedItem("sessionStorage", base, "tag");
  function keep(tag: string): void {
    arrival.tag = tag;
    stored.write({ tag });
  }
  const known = given || textIn(stored.read().tag);
  const tabs = new BroadcastChannel(CHANNEL + base);
  tabs.onmessage = ({ data }) => {
    if (arrival.tag && !data) tabs.postMessage(arrival.tag);
    else if (!arrival.tag && data) keep(data);
  };
  if (known) keep(known);
  else tabs.postMessage("");
}

/** Cleans the address bar, and says how the visitor came. Nothing, if they are not to be counted. */
export function takeArrival(base: string): InsightBatch | undefined {
  const given = takeParameter(TAG_PARAMETER)?.slice(0, MAX_TAG_LENGTH);
  const choice = takeParameter(SWITCH_PARAMETER);
  if (choice === "off" || choice === "on") writeOptOut(choice === "off");
  if (isOptedOut()) return undefined;
  const arrival: InsightBatch = { isArrival: Boolean(given), referrer: referringHost() };
  keepTag(arrival, given, base);
  return arrival;
}
