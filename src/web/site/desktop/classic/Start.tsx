import { useEffect, useRef, useState } from "react";
import { useWords } from "../../runtime/context";
import { Icon } from "../../ui/pictures/Picture";
import styles from "./Start.module.css";
import { StartMenu } from "./StartMenu";

/** The start button. Its menu closes on a choice, on Escape, and on a click or focus outside. */
export function Start() {
  const words = useWords("desktop");
  const [isOpen, setIsOpen] = useState(false);
  const area = useRef<HTMLDivElement>(null);
  const button = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    if (!isOpen) return;
    const closeIfOutside = ({ target }: Event) => {
      if (!(target instanceof Node && area.current?.contains(target))) setIsOpen(false);
    };
    const closeOnEscape = ({ key }: KeyboardEvent) => {
      if (key !== "Escape") return;
      setIsOpen(false);
      button.current?.focus();
    };
    const listening = new AbortController();
    const options = { signal: listening.signal };
    addEventListener("pointerdown", closeIfOutside, options);
    addEventListener("focusin", closeIfOutside, options);
    // A click in the PDF viewer reaches this page only as a loss of focus.
    addEventListener("blur", closeIfOutside, options);
    addEventListener("keydown", closeOnEscape, options);
    return () => listening.abort();
  }, [isOpen]);

  return (
    <div ref={area} className={styles.start}>
      <button
        ref={button}
        type="button"
        className={styles.button}
        data-focus-fallback
        aria-expanded={isOpen}
        data-tip={words.startHint}
        onClick={() => setIsOpen(!isOpen)}
      >
        <Icon name="house" size={24} />
        {words.start}
      </button>
      {isOpen && <StartMenu onChoose={() => setIsOpen(false)} />}
      <noscript>
        <StartMenu />
      </noscript>
    </div>
  );
}
