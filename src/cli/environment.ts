import { InvalidArgumentError } from "commander";

/** A variable that is set but blank counts as unset. */
export function readEnv(name: string): string | undefined {
  return process.env[name]?.trim() || undefined;
}

export function parsePort(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError(`A port is a whole number from 0 to 65535, not "${text}".`);
}

/** Parses a whole number, with optional commas as thousands separators. */
export function parseCount(text: string, name: string): number {
  if (/^(\d{1,12}|\d{1,3}(,\d{3}){1,3})$/.test(text)) return Number(text.replaceAll(",", ""));
  throw new InvalidArgumentError(`${name} is a whole number of up to 12 digits, not "${text}".`);
}
