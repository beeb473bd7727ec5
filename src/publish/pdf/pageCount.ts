import { getDocumentProxy } from "unpdf";

/** Undefined for an owner's own PDF that is damaged or asks for a password. */
export function pageCountOf(bytes: Uint8Array): Promise<number | undefined> {
  // The reader takes the buffer away, so it gets a copy.
  return getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 }).then(
    ({ numPages }) => numPages,
    () => undefined,
  );
}
