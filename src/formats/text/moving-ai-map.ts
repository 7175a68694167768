import { checkSize } from "../../base/limits.js";
import { excerpt, type Line, lineError, wholeNumber, words } from "./lines.js";
import type { MapData } from "./map-data.js";

// G is ground and S is swamp: these maps mark no start or goal.
const FREE = ".GSgs";
const BLOCKED = "@OTWotw";

/** Whether a line gives the type or size of a Moving AI map. */
export function isHeaderLine({ text }: Line): boolean {
  return /^"?(type|height|width)\b/i.test(text);
}

/** Reads a Moving AI `.map`, from the first line of its header. */
export function readMovingAiMap(lines: Line[]): MapData {
  const size: Record<string, number | undefined> = {};
  let next = 0;
  for (; next < lines.length && isHeaderLine(lines[next]); next++) {
    const line = lines[next];
    const [keyword, ...rest] = words(line).map((word) => word.toLowerCase());
    const value = rest.join(" ");
    if (keyword !== "type") size[keyword] = wholeNumber(line, value, `the ${keyword}`);
    else if (value !== "octile") throw lineError(line, `the map's type is ${excerpt(value)}. Only "octile" is read.`);
  }
  const { width, height } = size;
  if (width === undefined || height === undefined || !/^"?map\b/i.test(lines[next]?.text)) {
    throw lineError(lines[next] ?? lines[next - 1], 'the header needs the lines "height H", "width W" and then "map".');
  }
  checkSize(width, height);

  const rows = lines.slice(next + 1);
  if (rows.length !== height) {
    const line = rows[height] ?? lines[lines.length - 1];
    throw lineError(line, `the map has ${rows.length} rows, but the header says height ${height}.`);
  }
  const blocked = new Uint8Array(width * height);
  rows.forEach((line, y) => {
    const cells = words(line).join("");
    if (cells.length !== width) {
      throw lineError(line, `the row has ${cells.length} cells, but the header says width ${width}.`);
    }
    for (let x = 0; x < width; x++) {
      if (FREE.includes(cells[x])) continue;
      if (!BLOCKED.includes(cells[x])) {
        throw lineError(line, `cell ${x + 1} is ${excerpt(cells[x])}. Use . G S for free and @ O T W for blocked.`);
      }
      blocked[y * width + x] = 1;
    }
  });
  return { width, height, blocked };
}
