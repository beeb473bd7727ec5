import { useRef, useState } from "react";
import { useWords } from "../../runtime/context";
import { Icon } from "../../ui/pictures/SafeImage";
import { useDismissal } from "../../ui/useDismissal";
import styles from "./Start.module.css";
import { StartMenu } from "./StartMenu";

/** The start button. Its menu closes on a choice, on Escape, and on a click or focus outside. */
export function Start() {
  const words = useWords("desktop");
  const [isOpen, setIsOpen] = useState(false);
  const area = useRef<HTMLDivElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  useDismissal(area, null, (byKey) => {
    if (byKey && isOpen) button.current?.focus();
    setIsOpen(false);
  });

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
