import type { Random } from "./random.js";

const PERIOD = 128;

/** Gradient noise: a smooth surface between about -1 and 1, whose hills are about `span` cells apart. */
export function noise(random: Random, span: number): (x: number, y: number) => number {
  const angles = Float32Array.from({ length: PERIOD * PERIOD }, () => random() * 2 * Math.PI);
  const [cosines, sines] = [angles.map(Math.cos), angles.map(Math.sin)];
  const [shiftX, shiftY] = [random(), random()];
  const slope = (column: number, row: number, dx: number, dy: number): number => {
    const corner = (row % PERIOD) * PERIOD + (column % PERIOD);
    return cosines[corner] * dx + sines[corner] * dy;
  };
  return (x, y) => {
    const u = x / span + shiftX;
    const v = y / span + shiftY;
    const column = Math.floor(u);
    const row = Math.floor(v);
    const dx = u - column;
    const dy = v - row;
    const top = blend(slope(column, row, dx, dy), slope(column + 1, row, dx - 1, dy), dx);
    const bottom = blend(slope(column, row + 1, dx, dy - 1), slope(column + 1, row + 1, dx - 1, dy - 1), dx);
    return 1.5 * blend(top, bottom, dy);
  };
}

function blend(from: number, to: number, share: number): number {
  return from + (to - from) * share * share * (3 - 2 * share);
}
