import type { ReactNode } from "react";
import form from "./form.module.css";

interface PanelSectionProps {
  title: string;
  icon?: string;
  /** A control at the end of the heading row. */
  tool?: ReactNode;
  children: ReactNode;
}

export function PanelSection({ title, icon, tool, children }: PanelSectionProps) {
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

/** A tab's scrolling area. `tabIndex` lets keyboard users scroll it even if it has no controls. */
export function ScrollArea({ label, children }: { label: string; children: ReactNode }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: See above.
    <section className={form.sheet} aria-label={label} tabIndex={0} data-focus-fallback>
      {children}
    </section>
  );
}
