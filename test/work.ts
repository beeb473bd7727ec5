// An owner's videos, recordings and demos.
import { readFileSync } from "node:fs";
import type { PublishedFile } from "../src/model/build/files";

export const media = (name: string) => readFileSync(new URL(`media/${name}`, import.meta.url));

export const castOf = (events: unknown[], header: object = { version: 2, width: 40, height: 6 }) =>
  [header, ...events].map((line) => `${JSON.stringify(line)}\n`).join("");

export const SECRET_CAST = castOf(
  [
    [0, "o", "\x1b]0;SECRET-title\x07$ "],
    [0.5, "i", "SECRET-key"],
    [0.6, "o", "step one"],
    [1.2, "o", "\r\x1b[Kstep two\x1b[8mSECRET-concealed\x1b[0m\r\n"],
    [600, "o", "\x1b[32m끝 <i>done</i>"],
  ],
  { version: 2, width: 40, height: 6, command: "SECRET-command", env: { KEY: "SECRET-env" } },
);

/** Needs a module, fetch, storage, WebAssembly and a worker, and swallows every key. */
export const demoFiles = (folder: string) => ({
  [`${folder}/index.html`]: `<!doctype html><html lang="en"><title>Dial</title><link rel="icon" href="data:,">
<main aria-label="Dial"><h1>Wait</h1><button id="count">0</button> <button id="lock">Lock</button>
<button id="escape">Escape</button> <a href="#more">More</a></main><script type="module" src="app.js"></script>`,
  [`${folder}/app.js`]: `for (const type of ["keydown", "keyup"])
  addEventListener(type, (event) => { event.preventDefault(); event.stopImmediatePropagation(); }, true);
const $ = (selector) => document.querySelector(selector);
$("#count").onclick = ({ target }) => target.textContent++;
$("#lock").onclick = () => document.body.requestPointerLock();
$("#escape").onclick = ({ target }) => { try { top.location = "/bluescreen"; } catch { target.textContent = "Refused"; } };
await WebAssembly.instantiateStreaming(fetch("empty.wasm"));
localStorage.dial = await (await fetch("name.txt")).text();
const worker = new Worker("worker.js", { type: "module" });
worker.onmessage = ({ data }) => { $("h1").textContent = data; };
worker.postMessage(localStorage.dial);`,
  [`${folder}/worker.js`]: 'onmessage = ({ data }) => postMessage(data + " works");',
  [`${folder}/name.txt`]: "Dial",
  [`${folder}/empty.wasm`]: Buffer.from("\0asm\x01\0\0\0"),
});

/** The paths of the published files that hold this text. */
export const filesWith = ({ files }: { files: Map<string, PublishedFile> }, text: string) =>
  [...files.values()]
    .filter(({ bytes }) => Buffer.from(bytes).includes(text))
    .map(({ path }) => path);
