// The forms in which users hand over a map, each as a size and a reader of its rows.
import { show } from "../base/show.js";
import { LETTER_COSTS } from "./letters.js";
import { badCost, checkSize, isCost } from "../base/limits.js";
import type { Size } from "../base/point.js";
import type { RowReader } from "./terrain.js";

export interface Source extends Size {
  readonly readRow: RowReader;
}

type CostOf<Value> = ((value: Value) => number) | undefined;

export function matrixSource<Value>(rows: ArrayLike<ArrayLike<Value>>, cost: CostOf<Value>): Source {
  checkList(rows, "rows");
  for (let y = 0; y < rows.length; y++) checkList(rows[y], `row ${y}`);
  const size = sizeOfRows(rows);
  const costOf = valueCosts(cost);
  return {
    ...size,
    readRow(y, costs): void {
      for (let x = 0; x < size.width; x++) costs[x] = costOf(rows[y][x], x, y);
    },
  };
}

export function arraySource<Value>(values: ArrayLike<Value>, width: number, cost: CostOf<Value>): Source {
  checkList(values, "values");
  if (!Number.isInteger(width) || width < 1 || values.length % width !== 0) {
    throw new RangeError(`${values.length} values do not make whole rows of width ${show(width)}.`);
  }
  checkSize(width, values.length / width);
  const costOf = valueCosts(cost);
  return {
    width,
    height: values.length / width,
    readRow(y, costs): void {
      for (let x = 0; x < width; x++) costs[x] = costOf(values[y * width + x], x, y);
    },
  };
}

export function letterSource(rows: readonly string[], legend: Readonly<Record<string, number>> = {}): Source {
  checkList(rows, "rows");
  if (typeof legend !== "object" || legend === null) {
    throw new TypeError(`legend is ${show(legend)}. Give an object such as { "~": 3 }.`);
  }
  for (const [letter, cost] of Object.entries(legend)) {
    if ([...letter].length !== 1) throw new RangeError(`the legend's key ${show(letter)} is not one character.`);
    if (!isCost(cost)) throw badCost(cost, `${show(letter)} in the legend`);
  }
  const letters = Array.from(rows, (row, y): ArrayLike<string> => {
    if (typeof row !== "string") throw new TypeError(`row ${y} is ${show(row)}. Give a string, or use fromMatrix.`);
    // An emoji is one cell, though two UTF-16 units.
    return /[\ud800-\udbff]/.test(row) ? [...row] : row;
  });
  const known = new Map(Object.entries({ ...LETTER_COSTS, ...legend }));
  const size = sizeOfRows(letters);
  return {
    ...size,
    readRow(y, costs): void {
      for (let x = 0; x < size.width; x++) {
        const cost = known.get(letters[y][x]);
        if (cost === undefined) {
          const letter = show(letters[y][x]);
          throw new RangeError(
            `cell (${x}, ${y}) is ${letter}, which is no map letter. Add legend: { ${letter}: cost }.`,
          );
        }
        costs[x] = cost;
      }
    },
  };
}

function checkList(list: unknown, name: string): void {
  if (typeof list !== "object" || list === null || !("length" in list)) {
    throw new TypeError(`${name} is ${show(list)}. Give an array.`);
  }
}

function sizeOfRows(rows: ArrayLike<ArrayLike<unknown>>): Size {
  const width = rows.length > 0 ? rows[0].length : 0;
  checkSize(width, rows.length);
  for (let y = 1; y < rows.length; y++) {
    if (rows[y].length !== width) throw new RangeError(`row ${y} has ${rows[y].length} cells, but row 0 has ${width}.`);
  }
  return { width, height: rows.length };
}

function valueCosts<Value>(cost: CostOf<Value>): (value: Value, x: number, y: number) => number {
  if (cost === undefined) return flagCost;
  if (typeof cost !== "function") throw new TypeError(`cost is ${show(cost)}. Give a function from a value to a cost.`);
  return (value, x, y) => {
    const result = cost(value);
    if (!isCost(result)) throw badCost(result, `the value ${show(value)} at (${x}, ${y})`);
    return result;
  };
}

function flagCost(value: unknown, x: number, y: number): number {
  if (value === 0 || value === false) return 1;
  if (value === 1 || value === true) return Infinity;
  throw new RangeError(
    `cell (${x}, ${y}) is ${show(value)}. 0 is free and 1 is blocked; any other value needs cost: (value) => number.`,
  );
}
