import type { HTMLAttributes } from "react";

interface OwnerTextProps extends HTMLAttributes<HTMLElement> {
  as: "p" | "span" | "strong" | "small" | "h1" | "h2" | "h3" | "li" | "td" | "figcaption";
  text: string | undefined;
}

/** Renders an owner's string with `dir="auto"`, or nothing if the string is empty. */
export function OwnerText({ as: Tag, text, className, ...rest }: OwnerTextProps) {
  return text ? <Tag {...{ className, dir: "auto", ...rest }}>{text}</Tag> : null;
}
