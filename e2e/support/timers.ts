/** Returns a function that waits, and then lists the kinds of timer that fired in the page meanwhile. */
export async function watchTimers(page) {
  await page.addInitScript(() => {
    window.calls = [];
    for (const name of [
      "setTimeout",
      "setInterval",
      "requestAnimationFrame",
      "requestIdleCallback",
    ]) {
      const original = window[name];
      window[name] = (callback, delay, ...rest) =>
        original(
          (...args) => window.calls.push(`${name} ${delay}`) && callback(...args),
          delay,
          ...rest,
        );
    }
  });
  return async (ms) => {
    await page.evaluate(() => window.calls.splice(0));
    await page.waitForTimeout(ms);
    return page.evaluate(() => [...new Set(window.calls)]);
  };
}
