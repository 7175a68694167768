import type { Point } from "../../base/point.js";

/** What letters mean: each is a cost, or the name of a kind. */
export type Legend = Readonly<Record<string, number | string>>;

/** What a map file holds. */
export interface MapData {
  /** One letter for each cell. */
  rows: string[];
  /** The meaning of every letter in the rows. */
  legend: Legend;
  start?: Point;
  goal?: Point;
}

/** A pattern that finds the first letter that a legend lacks. */
export function strangerTo(legend: Legend): RegExp {
  const letters = Object.keys(legend).map((letter) => `\\u{${letter.codePointAt(0)!.toString(16)}}`);
  return new RegExp(`[^${letters.join("")}]`, "u");
}

/** The number of letters in a row. An emoji is one, though two UTF-16 units. */
export function widthOf(row: string): number {
  return row.replace(/[\udc00-\udfff]/g, "").length;
}
