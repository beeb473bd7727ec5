import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect } from "@playwright/test";
import { folderWith } from "../../test/folders";
import { findProgram } from "../../test/programs";
import { freePort } from "../../test/standIns";

const driver = findProgram("WebKitWebDriver");
const xvfb = driver && findProgram("xvfb-run");
export const hasWebKit = Boolean(xvfb);

/** WebKitGTK, which is Safari's engine, on a virtual display, through the WebDriver protocol. */
export async function startWebKit() {
  const port = await freePort();
  const home = folderWith();
  const screen = ["--auto-servernum", "--server-args=-screen 0 1600x1200x24"];
  const child = spawn(xvfb, [...screen, driver, `--port=${port}`], {
    detached: true,
    stdio: "ignore",
    env: { ...process.env, HOME: home, TMPDIR: home, WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
  });
  const exited = once(child, "exit");
  const kill = async () => {
    process.kill(-child.pid);
    await exited;
  };

  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit answered ${path} with ${JSON.stringify(value)}`);
    return value;
  }

  try {
    await expect(() => send("GET", "/status")).toPass({ timeout: 30_000 });
    const { sessionId } = await send("POST", "/session", { capabilities: {} });
    const command = (path, body = {}) => send("POST", `/session/${sessionId}${path}`, body);
    const evaluate = (run, ...args) =>
      command("/execute/sync", { script: `return (${run})(...arguments)`, args });
    return {
      evaluate,
      goto: (url) => command("/url", { url }),
      back: () => command("/back"),
      screenshot: async () =>
        Buffer.from(await send("GET", `/session/${sessionId}/screenshot`), "base64"),
      async resize(width, height) {
        await command("/window/rect", { width, height });
        await expect.poll(() => evaluate(() => innerWidth)).toBe(width);
      },
      async click(selector) {
        const element = await command("/element", { using: "css selector", value: selector });
        await command(`/element/${Object.values(element)[0]}/click`);
      },
      stop: () => send("DELETE", `/session/${sessionId}`).finally(kill),
    };
  } catch (error) {
    await kill();
    throw error;
  }
}
