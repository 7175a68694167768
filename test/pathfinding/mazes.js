import fc from "fast-check";
import Original from "pathfinding";
import { expect } from "vitest";

export const movements = fc.constantFrom(...Object.values(Original.DiagonalMovement));

/** A matrix of 0 and 1, with two different walkable ends as `[startX, startY, endX, endY]`. */
export const mazes = fc
  .record({ width: fc.integer({ min: 2, max: 36 }), height: fc.integer({ min: 2, max: 14 }), walls: fc.nat(4) })
  .chain(({ width, height, walls }) => {
    const size = width * height;
    const values = fc.array(fc.noBias(fc.nat(9)), { minLength: size, maxLength: size });
    const ends = fc.uniqueArray(fc.noBias(fc.nat(size - 1)), { minLength: 2, maxLength: 2 });
    return fc.tuple(values, ends).map(([values, ends]) => {
      const cells = values.map((value, cell) => Number(value < walls && !ends.includes(cell)));
      return {
        matrix: Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width)),
        ends: ends.flatMap((cell) => [cell % width, Math.floor(cell / width)]),
      };
    });
  });

/** Expects a path to join the ends by steps that the original's grid allows. */
export function expectWalkable(path, { matrix, ends }, movement) {
  const grid = new Original.Grid(matrix);
  const allows = ([x, y], [toX, toY]) =>
    grid.getNeighbors(grid.getNodeAt(x, y), movement).includes(grid.getNodeAt(toX, toY));
  expect([...path[0], ...path.at(-1)]).toEqual(ends);
  expect(path.slice(1).filter((point, i) => !allows(path[i], point))).toEqual([]);
}
