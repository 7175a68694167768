import { MAX_SIDE } from "../../base/limits.js";
import { show } from "../../base/show.js";

/** A line of a text file, trimmed, with its number from 1. */
export interface Line {
  number: number;
  text: string;
  /** The white space that was trimmed from its start. */
  indent: string;
}

/** Control characters, which archives, spreadsheets, images and UTF-16 have early on; or the pixels of a PGM. */
const NOT_TEXT = /[^\P{Cc}\t-\r\u0080-\u009f]|^P[4-6]\s[^]*\uFFFD/u;

/**
 * The lines of a text that hold something, one at a time, so that a reader can refuse a file before its end.
 * A spreadsheet saves a blank row as separators, so that is blank too.
 */
export function* numberedLines(text: string): Generator<Line, undefined> {
  if (typeof text !== "string") {
    throw new TypeError(`the text to read is ${show(text)}. Give the file's contents as a string.`);
  }
  if (NOT_TEXT.test(text.slice(0, 1000))) {
    throw new SyntaxError("the file is not text, or not UTF-8. An image is not read; save a spreadsheet as CSV.");
  }
  const ending = /\r\n?|\n|$/g;
  for (let number = 1; ending.lastIndex < text.length; number++) {
    const line = text.slice(ending.lastIndex, ending.exec(text)!.index);
    // trim() also drops a byte-order mark.
    if (/[^\s,;"]/.test(line)) yield { number, text: line.trim(), indent: line.slice(0, line.search(/\S/)) };
  }
}

/** The words of a line, between spaces, tabs, commas, semicolons or quotes. No line has more than a row has cells. */
export function words(line: Omit<Line, "indent">, separators = /[\s,;"]+/): string[] {
  // One more than the limit, and an empty word before the first separator.
  const found = line.text.split(separators, MAX_SIDE + 2).filter(Boolean);
  if (found.length <= MAX_SIDE) return found;
  throw new RangeError(`line ${line.number}: the row is too large: the limit is ${MAX_SIDE} cells on a side.`);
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
