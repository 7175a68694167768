import { Grid } from "gridleap";

/** A square grid with walls in a fixed, irregular pattern. */
export function rubble(side, options) {
  const isWall = (i) => (Math.imul(i * i + 1, 0x9e3779b1) >>> 16) % 5 === 0;
  const values = Array.from({ length: side * side }, (_, i) => isWall(i));
  return Grid.fromArray(values, side, options);
}

/** Queries between cells all over a grid, blocked ones included. */
export function queriesOn({ width, height }, count) {
  const cell = (i) => ({ x: (i * 7) % width, y: (i * i + 3 * i) % height });
  return Array.from({ length: count }, (_, i) => ({ start: cell(i), goal: cell(5 * i + 11) }));
}

/** What a finder answers to a batch. */
export function answersOf(finder, queries) {
  return queries.map(({ start, goal, ...options }) => finder.findPath(start, goal, options));
}
