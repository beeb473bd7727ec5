import { decodePath } from "../../../../model/pages/routes";

/** The element that the address's fragment names. `:target` misses a move that a script made. */
export function fragmentTarget(): HTMLElement | null {
  return document.getElementById(decodePath(location.hash.slice(1)));
}
