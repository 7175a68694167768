// Seeded maps of four families. Each generator gives 0 (free) or 1 (blocked) for each cell, row after row.
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";

/** A function that gives whole numbers below its argument. */
export function dice(seed) {
  const generator = mersenne(seed);
  return (sides) => uniformInt(generator, 0, sides - 1);
}

const cellsBy = (side, isBlocked) =>
  Uint8Array.from({ length: side * side }, (_, cell) => isBlocked(cell % side, Math.floor(cell / side)));

function noise(side, roll) {
  return cellsBy(side, () => roll(100) < 20);
}

function rooms(side, roll) {
  const cells = cellsBy(side, (x, y) => x % 16 === 0 || y % 16 === 0);
  for (let y = 0; y < side; y += 16) {
    for (let x = 0; x < side; x += 16) {
      if (roll(5) > 0) cells[y * side + x + 1 + roll(15)] = 0;
      if (roll(5) > 0) cells[(y + 1 + roll(15)) * side + x] = 0;
    }
  }
  return cells;
}

function town(side, roll) {
  const cells = new Uint8Array(side * side);
  for (let house = 0; house < (side * side) / 900; house++) {
    const [left, top, width, height] = [roll(side - 32), roll(side - 32), 4 + roll(28), 4 + roll(28)];
    for (let y = top; y < top + height; y++) cells.fill(1, y * side + left, y * side + left + width);
  }
  return cells;
}

/** Noise on a coarse lattice, interpolated and cut at a level. */
function caves(side, roll) {
  const step = 16;
  const heights = Array.from({ length: side / step + 1 }, () =>
    Array.from({ length: side / step + 1 }, () => roll(100)),
  );
  const mix = (a, b, offset) => a + ((b - a) * (offset % step)) / step;
  return cellsBy(side, (x, y) => {
    const along = (row) => mix(row[Math.floor(x / step)], row[Math.floor(x / step) + 1], x);
    return mix(along(heights[Math.floor(y / step)]), along(heights[Math.floor(y / step) + 1]), y) > 60;
  });
}

export const generators = { town, caves, rooms, noise };
