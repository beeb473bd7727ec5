import type { ComponentProps } from "react";
import { useAddress } from "../runtime/context";

export function NewTabLink({ href, ...rest }: ComponentProps<"a"> & { href: string }) {
  return <a href={useAddress(href)} target="_blank" rel="noopener noreferrer" {...rest} />;
}
