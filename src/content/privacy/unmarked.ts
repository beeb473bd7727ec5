import { PlainError } from "../../model/build/problems";
import type { DocumentFile } from "../documents/readFile";
import type { Visibility } from "./visibility";

const REASON = 'no "publish: true", and the setting is "unmarked: private"';

export interface OptInSettings {
  unmarked?: "private" | "public";
  /** Whether `unmarked: private` holds even when no document opts in. */
  alwaysRequiresOptIn: boolean;
}

function listed(documents: DocumentFile[]): string {
  const others = documents.length > 1 ? ` and ${documents.length - 1} more` : "";
  return `${documents[0]?.file.name}${others}`;
}

/** Why documents with no flag are withheld, if they are. Throws if the owner has to choose. */
export function unmarkedReason(
  documents: DocumentFile[],
  { optsIn, whyWithheld }: Visibility,
  { unmarked, alwaysRequiresOptIn }: OptInSettings,
): string | undefined {
  if (unmarked === "public") return undefined;
  const optedIn = documents.filter(optsIn);
  if (unmarked === "private") return alwaysRequiresOptIn || optedIn[0] ? REASON : undefined;
  const others = optedIn[0] ? documents.filter((one) => whyWithheld(one, REASON) === REASON) : [];
  if (others.length === 0) return undefined;
  throw new PlainError(
    `Some notes ask to be published (${listed(optedIn)}), and others do not say (${listed(others)}). Add "unmarked: private" to the settings to publish only those that ask, or "unmarked: public" to publish the others too.`,
  );
}
