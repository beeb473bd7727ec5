// What the wizard's page and the `hompy setup` server say to each other.
import type { RepositoryOffer } from "../projects/repository";

export interface SetupSource {
  name: string;
  /** Changes with each import. */
  id: string;
  isPdf: boolean;
  /** Its text, for a format that has no pages to draw. */
  text?: string;
  unplaced: string[];
  /** Each is a reason, with what it applies to. */
  leftOut: string[];
  advice: string[];
  /** Whether it has an address, a birth date or the like. */
  hasPrivate: boolean;
}

export interface SetupChoices {
  /** The `source` of each repository to add. */
  picked: string[];
  /** Whether the imported PDF is the site's download. */
  publishesSource: boolean;
}

export interface SetupResult {
  editorUrl: string;
  /** Why some repositories were not added. */
  failure?: string;
}

export interface SetupState extends SetupChoices {
  /** False until a resume is imported, or a blank one chosen. */
  isStarted: boolean;
  source?: SetupSource;
  user?: string;
  offers?: RepositoryOffer[];
  result?: SetupResult;
}

/** Every method rejects with a PlainError for the owner. */
export interface SetupBackend {
  state(): SetupState;
  /** Without a file, starts blank. */
  start(file?: { name: string; bytes: Uint8Array }): Promise<void>;
  sourcePdf(): Uint8Array;
  findRepositories(user: string): Promise<void>;
  choose(choices: Partial<SetupChoices>): void;
  finish(): Promise<void>;
}

export const MAX_SOURCE_MEGABYTES = 100;
