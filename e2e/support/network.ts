/**
 * Holds back the requests that match, until the returned function is called. Those whose address
 * matches its argument then fail.
 */
export async function holdBack(page, pattern) {
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(pattern, async (route) => {
    const failing = await released;
    await (failing?.test(route.request().url()) ? route.abort() : route.continue());
  });
  return release;
}

/** Makes the requests that match fail, until the returned function is called. */
export async function block(page, pattern) {
  await page.route(pattern, (route) => route.abort());
  return () => page.unroute(pattern);
}

/** Opens a page and waits for its markup, while its scripts are held back. */
export async function openBeforeScript(page, url) {
  const release = await holdBack(page, "**/static/js/*");
  await page.goto(url, { waitUntil: "commit" });
  await page.locator("#hompy-data").waitFor({ state: "attached" });
  return release;
}
