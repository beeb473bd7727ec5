import { createContext, type ReactNode, use } from "react";
import type { Field } from "../../../content/edit/form/fields";
import type { Form, Texts } from "../../../content/edit/form/form";
import type { Path } from "../../../content/schema/source";
import type { Diagnostic } from "../../../model/build/problems";
import { useStore } from "../../site/runtime/store";
import { view } from "../state/view";
import { uiLanguage } from "../words/words";

export interface FormOptions {
  /** Runs around each write, for what must change with it. */
  aroundWrite?(texts: Texts, path: Path, write: () => void): void;
  /** Where uploads go, and what file names are relative to. It ends in a slash. */
  mediaFolder?: string;
  /** A link to show at the top of an entry. */
  linkOf?(path: Path): ReactNode;
  /** A short text to show under an entry's title. */
  asideOf?(path: Path): string | undefined;
  /** The page that shows a field, in the first language. */
  pageOf?(path: Path): string | undefined;
}

export interface FormScope extends FormOptions {
  /** For reading. */
  form: Form;
  problems: { path: Path; problem: Diagnostic }[];
  /** Makes a change as one step. With `typedKey`, it is typing in that field. */
  change(path: Path, apply: (form: Form) => void, typedKey?: string): void;
}

export const FormContext = createContext<FormScope | undefined>(undefined);

export function useForm(): FormScope {
  const scope = use(FormContext);
  if (!scope) throw new Error("A field must be inside a FormView.");
  return scope;
}

export const startsWith = (path: Path, start: Path) => start.every((key, at) => path[at] === key);

/** Whether focus is wanted at or under a path, so that what folds it away must open. */
export function useIsWanted(): (path: Path) => boolean {
  const wanted = useStore(view).focus?.path;
  return (path) => wanted !== undefined && startsWith(wanted, path);
}

const humanized = (key: string) =>
  key
    .replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
    .replace(/^./, (first) => first.toUpperCase());

/** A key with no wording in its schema is labelled with its name. */
export function wordingOf({ wording }: Field, key: PropertyKey | undefined) {
  const [label, help] = wording?.[uiLanguage()] ?? wording?.en ?? [];
  return { label: label || humanized(String(key)), help };
}
