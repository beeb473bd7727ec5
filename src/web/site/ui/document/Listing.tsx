import { type ReactNode, useEffect, useRef, useState } from "react";
import { useWords } from "../../runtime/context";
import controls from "../controls.module.css";
import styles from "./Listing.module.css";

const CONFIRMATION_MS = 2000;

/** A code block, styled as a retro window. */
export function Listing({ label, children }: { label?: string; children?: ReactNode }) {
  const words = useWords("documents");
  const code = useRef<HTMLElement>(null);
  const [result, setResult] = useState<{ text: string }>();
  useEffect(() => {
    const timer = result && setTimeout(setResult, CONFIRMATION_MS, undefined);
    return () => clearTimeout(timer);
  }, [result]);

  async function copy(): Promise<void> {
    if (!code.current) return;
    try {
      await navigator.clipboard.writeText(code.current.textContent);
      setResult({ text: words.copied });
    } catch {
      // The Clipboard API needs HTTPS, and a browser may deny it. Select the code instead.
      getSelection()?.selectAllChildren(code.current);
      setResult({ text: words.copyByHand });
    }
  }

  return (
    <div className={styles.listing}>
      <div className={styles.bar}>
        <span>{label ?? words.code}</span>
        <button
          type="button"
          className={controls.button}
          onClick={copy}
          aria-live="polite"
          data-needs-script
        >
          {result?.text ?? words.copy}
        </button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: lets keyboard users scroll it. */}
      <pre tabIndex={0} dir="ltr" translate="no">
        <code ref={code}>{children}</code>
      </pre>
    </div>
  );
}
