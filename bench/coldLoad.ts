import type { Browser, Page } from "@playwright/test";
import { countingProxy } from "./countingProxy";

export const PAGES = ["/", "/home", "/portfolio"];
export const LAYOUTS = {
  desktop: { viewport: { width: 1440, height: 900 } },
  mobile: {
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 2,
    isMobile: true,
    hasTouch: true,
  },
};
export const BUDGET = {
  bytes: { desktop: 124_000, mobile: 105_000 },
  scriptBytes: 78_000,
  paintRatio: 1.7,
  layoutShift: 0.01,
  /** 404.html with 50 long projects, against the same without them. */
  growth: 1.1,
  /** What a room adds to `/portfolio`, and that page's largest paint. */
  room: { stillBytes: 24_000, awakeBytes: 37_000, paintRatio: 2.5 },
};

const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

interface Timings {
  largestPaintMs: number;
  largestElement: string;
  layoutShift: number;
  scriptBytes: number;
  lastByteMs: number;
}

// A string, because the browser's entry types are missing from TypeScript's.
const READ_TIMINGS = `(() => {
  const entries = (type) => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type, buffered: true });
    return observer.takeRecords();
  };
  const paint = entries("largest-contentful-paint").at(-1);
  const files = [...entries("navigation"), ...entries("resource")];
  const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
  return {
    largestPaintMs: paint?.startTime ?? NaN,
    largestElement: paint?.url ? "picture" : "text",
    layoutShift: sum(entries("layout-shift").map((shift) => shift.value)),
    scriptBytes: sum(files.filter((file) => file.name.endsWith(".js")).map((file) => file.encodedBodySize)),
    lastByteMs: Math.max(...files.map((file) => file.responseEnd)),
  };
})()`;

/** Outside daytime a room fetches a second sky, so a figure would depend on the hour of the run. */
function zoneAtNoon(): string {
  const behind = new Date().getUTCHours() - 12;
  return `Etc/GMT${behind < 0 ? "" : "+"}${behind}`;
}

interface LoadOptions {
  origin: string;
  path: string;
  layout: keyof typeof LAYOUTS;
  isThrottled: boolean;
  /** Uses the page, before its bytes are counted. */
  use?(page: Page): Promise<void>;
}

/** One load in a new browser profile, watched until the network has been idle for half a second. */
export async function coldLoad(
  browser: Browser,
  { origin, path, layout, isThrottled, use }: LoadOptions,
) {
  const proxy = await countingProxy(origin);
  const context = await browser.newContext({ ...LAYOUTS[layout], timezoneId: zoneAtNoon() });
  try {
    const page = await context.newPage();
    const requests: string[] = [];
    page.on("request", (request) => requests.push(request.url()));
    if (isThrottled) {
      const devTools = await context.newCDPSession(page);
      await devTools.send("Network.enable");
      await devTools.send("Network.emulateNetworkConditions", SLOW_NETWORK);
      // A new profile's processes are still starting, which would be timed with the page.
      await page.waitForTimeout(1000);
    }
    await page.goto(proxy.url + path, { waitUntil: "networkidle" });
    await use?.(page);
    const thirdParty = requests.filter(
      (url) => !url.startsWith(`${proxy.url}/`) && !url.startsWith("data:"),
    );
    return {
      ...(await page.evaluate<Timings>(READ_TIMINGS)),
      bytes: proxy.bytes(),
      requests,
      thirdParty,
    };
  } finally {
    await context.close();
    proxy.close();
  }
}
