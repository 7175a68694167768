import { checkSize } from "../../base/limits.js";
import type { Size } from "../../base/point.js";
import { excerpt, type Line, lineError, wholeNumber, words } from "./lines.js";
import { type Legend, type MapData, strangerTo, widthOf } from "./map-data.js";

/** The cost of each letter. G is ground and S is swamp: these maps mark no start or goal. */
export const MOVING_AI_COSTS: Readonly<Record<string, number>> = Object.fromEntries([
  ...Array.from(".GSgs", (letter): [string, number] => [letter, 1]),
  ...Array.from("@OTWotw", (letter): [string, number] => [letter, Infinity]),
]);

const HEADER_LINE = /^"?(type|height|width)\b/i;
const LAST_HEADER_LINE = /^"?map\b/i;

/** A map's size, and how many lines its header takes. */
interface Header extends Size {
  readonly length: number;
}

/** Whether a line and the next begin a Moving AI header. A title such as "Height map of level 1" does not. */
export function startsHeader(line: Line, next: Line | undefined): boolean {
  if (!HEADER_LINE.test(line.text) || next === undefined) return false;
  const isWhole = /^(type \S+|(height|width) [-\d]\S*)$/i.test(words(line).join(" "));
  return isWhole && (HEADER_LINE.test(next.text) || LAST_HEADER_LINE.test(next.text));
}

/** Reads a Moving AI `.map`, from the first line of its header. */
export function readMovingAiMap(lines: Line[], own: Legend): MapData {
  const legend = { ...MOVING_AI_COSTS, ...own };
  return { rows: readRows(lines, readHeader(lines), legend), legend };
}

/** Reads the header with which these lines start. */
export function readHeader(lines: Line[]): Header {
  const size: Record<string, number | undefined> = {};
  let next = 0;
  for (; next < lines.length && HEADER_LINE.test(lines[next].text); next++) {
    const line = lines[next];
    const [keyword, ...rest] = words(line).map((word) => word.toLowerCase());
    const value = rest.join(" ");
    if (keyword !== "type") size[keyword] = wholeNumber(line, value, `the ${keyword}`);
    else if (value !== "octile") throw lineError(line, `the map's type is ${excerpt(value)}. Only "octile" is read.`);
  }
  const { width, height } = size;
  if (width === undefined || height === undefined || !LAST_HEADER_LINE.test(lines[next]?.text)) {
    throw lineError(lines[next] ?? lines[next - 1], 'the header needs the lines "height H", "width W" and then "map".');
  }
  checkSize(width, height);
  return { width, height, length: next + 1 };
}

/** Reads the lines that follow a header. */
export function readRows(lines: Line[], { width, height, length }: Header, legend: Legend = MOVING_AI_COSTS): string[] {
  const rows = lines.slice(length);
  if (rows.length !== height) {
    const line = rows[height] ?? lines[lines.length - 1];
    throw lineError(line, `the map has ${rows.length} rows, but the header says height ${height}.`);
  }
  const stranger = strangerTo(legend);
  return rows.map((line) => {
    const row = words(line).join("");
    if (widthOf(row) !== width) {
      throw lineError(line, `the row has ${widthOf(row)} cells, but the header says width ${width}.`);
    }
    const stray = stranger.exec(row);
    if (stray === null) return row;
    const cell = widthOf(row.slice(0, stray.index)) + 1;
    throw lineError(line, `cell ${cell} is ${excerpt(stray[0])}. Use . G S for free and @ O T W for blocked.`);
  });
}
