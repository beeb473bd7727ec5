import type { ReactNode } from "react";
import form from "./form.module.css";

interface Props {
  title: string;
  icon?: string;
  /** At the end of the heading's line. */
  tool?: ReactNode;
  children: ReactNode;
}

export function PanelSection({ title, icon, tool, children }: Props) {
  return (
    <section>
      <div className={form.heading}>
        {icon && <img src={icon} alt="" width={24} height={24} />}
        <h2>{title}</h2>
        {tool}
      </div>
      {children}
    </section>
  );
}

/** The part of a tab that scrolls. A keyboard can scroll it even when it has no control. */
export function Sheet({ label, children }: { label: string; children: ReactNode }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: See above.
    <section className={form.sheet} aria-label={label} tabIndex={0} data-focus-fallback>
      {children}
    </section>
  );
}
