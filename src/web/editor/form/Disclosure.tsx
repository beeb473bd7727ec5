import { type ReactNode, useState } from "react";

interface DisclosureProps {
  label: string;
  /** Opens it whenever this turns true. */
  isWanted?: boolean;
  children(): ReactNode;
}

/** Its content is rendered only while it is open, since a form may have hundreds of fields. */
export function Disclosure({ label, isWanted, children }: DisclosureProps) {
  const [isOpen, setIsOpen] = useState(false);
  if (isWanted && !isOpen) setIsOpen(true);
  return (
    <div className="disclosure">
      <button type="button" aria-expanded={isOpen} onClick={() => setIsOpen(!isOpen)}>
        {label}
      </button>
      {isOpen && children()}
    </div>
  );
}
