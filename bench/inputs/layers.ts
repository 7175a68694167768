// Seeded layers of costs to lay over a map's walls. The published figures depend on every number here.

/** A map's free cells, and their costs as they are being painted. */
interface Canvas {
  width: number;
  height: number;
  /** Row after row; `Infinity` where blocked. */
  costs: Float32Array;
  /** The indexes of the free cells. */
  free: number[];
  /** Gives a number in [0, 1). */
  random: () => number;
}

type Position = [x: number, y: number];

/** Marsaglia's xorshift32. The seed is spread by 2³² over the golden ratio, and must not end up as 0. */
function xorshift(seed: number): () => number {
  let state = Math.imul(seed, 0x9e3779b1) | 1;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}

const positionOf = (cell: number, width: number): Position => [cell % width, Math.floor(cell / width)];

const anyFreeCell = ({ free, random }: Canvas): number => free[Math.floor(random() * free.length)];

/** Smooth value noise in [0, 1), with one lattice point every `period` cells. */
function valueNoise({ width, height, random }: Canvas, period: number): (x: number, y: number) => number {
  const columns = Math.ceil(width / period) + 2;
  const lattice = Float64Array.from({ length: columns * (Math.ceil(height / period) + 2) }, random);
  const ease = (t: number): number => t * t * (3 - 2 * t);
  return (x, y) => {
    const [column, row] = [Math.floor(x / period), Math.floor(y / period)];
    const [across, down] = [ease(x / period - column), ease(y / period - row)];
    const along = (at: number): number => lattice[at] * (1 - across) + lattice[at + 1] * across;
    return along(row * columns + column) * (1 - down) + along((row + 1) * columns + column) * down;
  };
}

/** Gives each free cell the cost of the band that its score is in. `shares` of the cells lie below each band's end. */
function paintBands(canvas: Canvas, score: (x: number, y: number) => number, shares: number[], costs: number[]): void {
  const scores = Float64Array.from(canvas.free, (cell) => score(...positionOf(cell, canvas.width)));
  const sorted = scores.toSorted();
  const cuts = shares.map((share) => sorted[Math.floor(sorted.length * share)]);
  canvas.free.forEach((cell, i) => (canvas.costs[cell] = costs[cuts.filter((cut) => scores[i] >= cut).length]));
}

/** A road of cost 0.5, two cells wide. */
function paintRoad({ width, height, costs }: Canvas, [x0, y0]: Position, [x1, y1]: Position): void {
  const steps = Math.ceil(Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0)));
  for (let step = 0; step <= steps; step++) {
    const [left, top] = [Math.floor(x0 + ((x1 - x0) * step) / steps), Math.floor(y0 + ((y1 - y0) * step) / steps)];
    for (let y = top; y < Math.min(top + 2, height); y++) {
      for (let x = left; x < Math.min(left + 2, width); x++) {
        if (costs[y * width + x] < Infinity) costs[y * width + x] = 0.5;
      }
    }
  }
}

const PAINTERS = {
  uniform(): void {},

  /** One cell of cost 3. */
  one(canvas: Canvas): void {
    canvas.costs[anyFreeCell(canvas)] = 3;
  },

  /** Fifteen ragged blobs of mud, of cost 3, on 5% of the free cells. */
  few(canvas: Canvas): void {
    const centers = Array.from({ length: 15 }, () => positionOf(anyFreeCell(canvas), canvas.width));
    const ragged = valueNoise(canvas, 12);
    const score = (x: number, y: number): number => {
      const nearest = centers.reduce((least, at) => Math.min(least, (x - at[0]) ** 2 + (y - at[1]) ** 2), Infinity);
      return Math.sqrt(nearest) * (0.75 + 0.5 * ragged(x, y));
    };
    paintBands(canvas, score, [0.05], [3, 1]);
  },

  /** Four grounds in equal shares and patches about 30 cells wide, and roads between junctions about 128 apart. */
  terrain(canvas: Canvas): void {
    const { width, height, random } = canvas;
    paintBands(canvas, valueNoise(canvas, 45), [0.25, 0.5, 0.75], [1, 1.5, 2, 4]);
    const [columns, rows] = [Math.ceil(width / 128), Math.ceil(height / 128)];
    const junctions = Array.from({ length: columns * rows }, (_, i): Position => {
      const [column, row] = positionOf(i, columns);
      return [((column + 0.2 + 0.6 * random()) * width) / columns, ((row + 0.2 + 0.6 * random()) * height) / rows];
    });
    junctions.forEach((from, i) => {
      if ((i % columns) + 1 < columns && random() < 0.75) paintRoad(canvas, from, junctions[i + 1]);
      if (i + columns < junctions.length && random() < 0.75) paintRoad(canvas, from, junctions[i + columns]);
    });
  },

  /** A robot's cost map: 5 beside a wall, falling off exponentially in sixteenths, and 1 beyond six cells. */
  inflated({ width, height, costs, free }: Canvas): void {
    const reach = 6;
    for (const cell of free) {
      const [x, y] = positionOf(cell, width);
      let nearest = Infinity;
      for (let row = Math.max(0, y - reach); row <= Math.min(height - 1, y + reach); row++) {
        for (let column = Math.max(0, x - reach); column <= Math.min(width - 1, x + reach); column++) {
          if (costs[row * width + column] === Infinity) nearest = Math.min(nearest, (column - x) ** 2 + (row - y) ** 2);
        }
      }
      if (nearest <= reach ** 2) costs[cell] = 1 + Math.round(64 * Math.exp(-0.5 * (Math.sqrt(nearest) - 1))) / 16;
    }
  },

  /** Each cell costs 1, 2, 3 or 4, at random. */
  static({ costs, free, random }: Canvas): void {
    for (const cell of free) costs[cell] = 1 + Math.floor(random() * 4);
  },
};

export type Layer = keyof typeof PAINTERS;

/** The layers on which most paths meet more than one cost. */
export const MIXED_LAYERS: Layer[] = ["few", "terrain", "inflated", "static"];

/** Each cell's cost, row after row. `walls` has 1 where a cell is blocked, and there the cost is `Infinity`. */
export function makeLayer(layer: Layer, walls: Uint8Array, width: number, seed = 1): Float32Array {
  const costs = Float32Array.from(walls, (wall) => (wall ? Infinity : 1));
  const free = [...walls.keys()].filter((cell) => !walls[cell]);
  if (free.length > 0) PAINTERS[layer]({ width, height: walls.length / width, costs, free, random: xorshift(seed) });
  return costs;
}
