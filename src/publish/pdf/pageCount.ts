import { getDocumentProxy } from "unpdf";

/** Undefined if the PDF is damaged or needs a password, as one from the owner may. */
export function pageCountOf(bytes: Uint8Array): Promise<number | undefined> {
  // PDF.js detaches the buffer, so pass a copy.
  return getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 }).then(
    ({ numPages }) => numPages,
    () => undefined,
  );
}
