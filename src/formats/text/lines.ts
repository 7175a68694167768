import { show } from "../../base/show.js";

/** A line of a text file, trimmed, with its number from 1. */
export interface Line {
  number: number;
  text: string;
  /** The white space that was trimmed from its start. */
  indent: string;
}

/** The lines of a text that hold something. A spreadsheet saves a blank row as separators, so that is blank too. */
export function numberedLines(text: string): Line[] {
  if (typeof text !== "string") {
    throw new TypeError(`the text to read is ${show(text)}. Give the file's contents as a string.`);
  }
  const lines: Line[] = [];
  text.split(/\r\n?|\n/).forEach((line, index) => {
    if (!/[^\s,;"]/.test(line)) return;
    // trim() also drops a byte-order mark.
    lines.push({ number: index + 1, text: line.trim(), indent: line.slice(0, line.search(/\S/)) });
  });
  return lines;
}

/** The words of a line, between spaces, tabs, commas, semicolons or quotes. */
export function words({ text }: Pick<Line, "text">): string[] {
  return text.match(/[^\s,;"]+/g) ?? [];
}

/** The error for a fault on one line; `cause` ends with a full stop. */
export function lineError(line: Line, cause: string): SyntaxError {
  return new SyntaxError(`line ${line.number}: ${cause}`);
}

/** Text from a file as an error quotes it: the wrong kind of file may be one enormous line. */
export function excerpt(text: string): string {
  return show(text.length > 40 ? `${text.slice(0, 40)}…` : text);
}

/** Reads a field that holds a whole number from 0; `name` says which field it is. */
export function wholeNumber(line: Line, field: string, name: string): number {
  if (/^\d+(\.\d*)?(e[+-]?\d+)?$/i.test(field) && Number.isInteger(Number(field))) return Number(field);
  throw lineError(line, `${name} is ${excerpt(field)}, not a whole number from 0.`);
}
