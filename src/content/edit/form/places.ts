// Finds the field that a diagnostic is about, or that holds a text.
import type { Diagnostic } from "../../../model/build/problems";
import { formatPath, type Path } from "../../schema/source";
import { isFilled, pairsOf } from "../../syntax/tree";
import type { Form, Place } from "./form";

export interface FieldPlace extends Place {
  path: Path;
  language: string;
  text?: string;
}

/** Every field of the groups that are written, in each language, parents first. */
export function placesOf(form: Form, path: Path = []): FieldPlace[] {
  const places = form.source.languages.map((language) => ({
    ...form.at(path, language),
    path,
    language,
    text: form.text(path, language),
  }));
  const { field, tree } = form.at(path);
  const isWritten =
    path.length === 0 || places.some((one) => isFilled(one.tree) || pairsOf(one.tree)[0]);
  const keys =
    field.kind === "list"
      ? form.indexes(path)
      : field.kind === "map"
        ? pairsOf(tree).map(({ key }) => key)
        : Object.keys((isWritten && field.fields) || {});
  return [...places, ...keys.flatMap((key) => placesOf(form, [...path, key]))];
}

/** A message starts with the path as it is written. Failing that, its line tells. */
export function placeOfProblem(
  places: FieldPlace[],
  { file, line, message, severity, isWithheld }: Diagnostic,
) {
  const inFile = places.filter((one) => one.file === file && one.written.length > 0);
  const named = inFile.filter(({ written }) => {
    const name = formatPath(written);
    return message.startsWith(name) && ".:[".includes(message.charAt(name.length));
  });
  const longest = Math.max(...named.map(({ written }) => written.length));
  const deepest = named.filter(({ written }) => written.length === longest);
  // A text that stands for a group has the group's path too.
  const own = deepest.filter(({ language }) => language === deepest[0]?.language);
  // Any other note with no path is about many values, and has the line of the first.
  const isOfLine = line !== undefined && (severity !== "note" || isWithheld);
  return own.at(-1) ?? inFile.find((one) => isOfLine && one.line === line);
}
