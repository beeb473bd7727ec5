import type { SourceOptions } from "../source";
import { createElement } from "./mediaWindow";

export function globalNamed<Sdk>(name: string): Sdk | undefined {
  return Reflect.get(window, name);
}

interface SdkOptions<Sdk> {
  url: string;
  /** Returns the SDK if it is ready. */
  find: () => Sdk | undefined;
  /** The global function that the SDK calls when ready, if that is later than its load event. */
  callback?: string;
  /** For a loader script that fetches the real SDK: the name of its placeholder global. */
  stub?: string;
  signal: AbortSignal;
}

/** Also catches scripts that the SDK adds. Error events do not bubble, so this captures them. */
function onScriptError(origin: string, handler: () => void, signal: AbortSignal): void {
  const listener = ({ target }: Event) =>
    target instanceof HTMLScriptElement && target.src.startsWith(`${origin}/`) && handler();
  addEventListener("error", listener, { capture: true, signal });
}

/** Failures are not cached, so Retry requests the script again. */
export async function loadSdk<Sdk>(options: SdkOptions<Sdk>): Promise<Sdk> {
  const { url, find, callback, stub, signal } = options;
  if (!find()) {
    await new Promise((resolve, reject) => {
      if (stub) {
        // The loader does nothing if an earlier attempt's stub is still defined.
        Reflect.set(window, stub, undefined);
        onScriptError(new URL(url).origin, reject, signal);
      }
      if (callback) Reflect.set(window, callback, resolve);
      const onload = callback ? null : resolve;
      document.head.append(createElement("script", { src: url, onload, onerror: reject }));
    });
  }
  signal.throwIfAborted();
  const sdk = find();
  if (!sdk) throw new Error(`${url} is not the script that was expected.`);
  return sdk;
}

/** For SDKs that attach to an existing iframe instead of creating one. */
export function addFrame(container: HTMLElement, src: string, { title }: SourceOptions) {
  const allow = "autoplay; encrypted-media; picture-in-picture 'none'";
  return container.appendChild(createElement("iframe", { src, title, allow }));
}
