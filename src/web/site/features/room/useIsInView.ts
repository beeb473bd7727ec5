import { type RefObject, useEffect, useState } from "react";

/** Undefined until the IntersectionObserver first reports. */
export function useIsInView(element: RefObject<Element | null>): boolean | undefined {
  const [isInView, setIsInView] = useState<boolean>();
  useEffect(() => {
    const observer = new IntersectionObserver((entries) =>
      setIsInView(entries.at(-1)?.isIntersecting),
    );
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return isInView;
}
