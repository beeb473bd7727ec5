import type { ComponentProps } from "react";
import { useUrl } from "../runtime/context";

export function NewTabLink({ href, ...rest }: ComponentProps<"a"> & { href: string }) {
  return <a href={useUrl(href)} target="_blank" rel="noopener noreferrer" {...rest} />;
}
