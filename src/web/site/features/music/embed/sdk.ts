import type { SourceOptions } from "../source";
import { element } from "./mediaWindow";

/** The global that a provider's script makes. */
export function globalNamed<Sdk>(name: string): Sdk | undefined {
  return Reflect.get(window, name);
}

interface SdkOptions<Sdk> {
  url: string;
  /** The SDK, once it can be used. */
  find: () => Sdk | undefined;
  /** The global function that the SDK calls when it is ready, if loading is not enough. */
  callback?: string;
  /** For a script that only fetches a second one: the global that it sets meanwhile. */
  stub?: string;
  signal: AbortSignal;
}

/** Hears of scripts that others add, too. Their errors do not bubble, but they can be captured. */
function onScriptError(origin: string, handle: () => void, signal: AbortSignal): void {
  const listener = ({ target }: Event) =>
    target instanceof HTMLScriptElement && target.src.startsWith(`${origin}/`) && handle();
  addEventListener("error", listener, { capture: true, signal });
}

/** A failure is not remembered, so Retry asks for the script again. */
export async function loadSdk<Sdk>(options: SdkOptions<Sdk>): Promise<Sdk> {
  const { url, find, callback, stub, signal } = options;
  if (!find()) {
    await new Promise((resolve, reject) => {
      if (stub) {
        // While the stub of an earlier try is there, the first script does nothing.
        Reflect.set(window, stub, undefined);
        onScriptError(new URL(url).origin, reject, signal);
      }
      if (callback) Reflect.set(window, callback, resolve);
      const onload = callback ? null : resolve;
      document.head.append(element("script", { src: url, onload, onerror: reject }));
    });
  }
  signal.throwIfAborted();
  const sdk = find();
  if (!sdk) throw new Error(`${url} is not the script that was expected.`);
  return sdk;
}

/** For the providers whose script drives a frame that the page makes. */
export function addFrame(stage: HTMLElement, src: string, { title }: SourceOptions) {
  const allow = "autoplay; encrypted-media; picture-in-picture 'none'";
  return stage.appendChild(element("iframe", { src, title, allow }));
}
