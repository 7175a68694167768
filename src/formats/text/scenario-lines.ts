// What `.scen` and `.3dscen` files have in common.
import { excerpt, type Line, lineError, numberedLines, words } from "./lines.js";

/** The lines of a scenario file, from its version line on. */
export function linesFromVersion(text: string, ending: string): Line[] {
  const lines = numberedLines(text);
  const header = lines.findIndex((line) => /^"?version\b/i.test(line.text));
  if (header < 0) throw new SyntaxError(`the scenario has no line "version 1". Is it a ${ending} file?`);
  const version = words(lines[header]).slice(1).join(".");
  if (Number(version) !== 1) throw lineError(lines[header], `the version is ${excerpt(version)}. Only 1 is read.`);
  return lines.slice(header);
}

/** The rows without a first one that names the columns, as a spreadsheet's may. */
export function withoutHeadings(rows: Line[]): Line[] {
  return rows.filter((row, i) => i > 0 || words(row).some((word) => /^\d/.test(word)));
}

/** A row's fields. Unless a comma follows the first number, a comma is a decimal mark. */
export function fieldsOf(line: Line): string[] {
  return /^"?\d*[" ]*,/.test(line.text) ? words(line) : (line.text.match(/[^\s;"]+/g) ?? []);
}

/** Reads a published length. */
export function readLength(line: Line, field: string): number {
  const length = Number(field.replace(",", "."));
  if (!(length >= 0)) throw lineError(line, `the length is ${excerpt(field)}, not a number from 0.`);
  return length;
}
