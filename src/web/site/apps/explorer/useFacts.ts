import type { FileNode } from "../../../../model/desktop/fileTree";
import { fillCount } from "../../../../model/i18n/plurals";
import { useView, useWords } from "../../runtime/context";
import type { Column } from "./sorting";

/** Formats a file's value for each column. */
export function useFacts(): (node: FileNode) => Record<Column, string | undefined> {
  const words = useWords("files", "explorerApp");
  const { language } = useView().page;
  const days = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeZone: "UTC" });
  const sizes = new Intl.NumberFormat(language, { style: "unit", unit: "kilobyte" });
  return ({ title, kind, tags, date, size, children }) => ({
    name: title,
    kind: words[`${kind}Kind`],
    tags,
    date: date && days.format(new Date(date)),
    size: children
      ? fillCount(words.itemCount, children.length, language)
      : size
        ? sizes.format(Math.ceil(size / 1000))
        : undefined,
  });
}
