import { CsvError, parse } from "csv-parse/sync";
import { decodeFile } from "../../content/folder/decodeText";
import type { ExportFile } from "../../content/formats/linkedInFiles";
import { FieldMap } from "../../content/syntax/fieldMap";
import { normalizeScalar } from "../../content/syntax/tree";
import { messageOf, PlainError } from "../../model/build/problems";

const MAX_ROWS = 2000;
/** A spreadsheet may have saved the file again with another delimiter. */
const DELIMITERS = [",", ";", "\t", "|"];
/** LinkedIn puts notes above some headers. */
const MAX_ROWS_TO_HEADER = 10;
const OPTIONS = {
  record_delimiter: ["\r\n", "\n", "\r"],
  relax_column_count: true,
  relax_quotes: true,
  skip_records_with_empty_values: true,
};

function rowOf(header: string[], cells: string[]): FieldMap {
  const pairs = header.map((key, index) => ({
    key: key.trim(),
    line: 0,
    tree: normalizeScalar(cells[index] ?? ""),
  }));
  return new FieldMap({ pairs });
}

function tableOf(text: string, titles: string[]): FieldMap[] {
  const isHeader = (cells: string[]) => rowOf(cells, []).has(...titles);
  const delimiter = DELIMITERS.find((delimiter) => {
    const top = { delimiter, to: MAX_ROWS_TO_HEADER, skip_records_with_error: true };
    return parse(text, { ...OPTIONS, ...top }).some(isHeader);
  });
  if (!delimiter) throw new PlainError(`It has no column "${titles[0]}".`);
  const records = parse(text, { ...OPTIONS, delimiter, to: MAX_ROWS + MAX_ROWS_TO_HEADER + 1 });
  const [header = [], ...rows] = records.slice(records.findIndex(isHeader));
  if (rows.length > MAX_ROWS) {
    throw new PlainError(`It has more than the limit of ${MAX_ROWS.toLocaleString("en")} rows.`);
  }
  return rows.map((cells, index) => {
    if (header.length === 1) return rowOf(header, [cells.join(delimiter)]);
    // Shifted cells could put a private value under a public column.
    if (cells.slice(header.length).some((cell) => cell.trim())) {
      throw new PlainError(`Row ${index + 1} under the header has more cells than the header.`);
    }
    return rowOf(header, cells);
  });
}

/** The rows under the header, which is the first row with one of these column titles. */
export async function readCsv(file: ExportFile, titles: string[]): Promise<FieldMap[]> {
  const bytes = await file.read();
  try {
    const text = decodeFile(bytes);
    return text.trim() ? tableOf(text, titles) : [];
  } catch (error) {
    // The parser's own message may quote a private cell.
    const cause =
      error instanceof CsvError
        ? `A quote is never closed, or is out of place, by line ${error.lines}.`
        : messageOf(error);
    throw new PlainError(`${file.name} cannot be read. ${cause}`);
  }
}
