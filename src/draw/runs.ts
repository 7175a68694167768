import type { Size } from "../base/point.js";
import { Strokes } from "./markup.js";

/**
 * Covers the cells of each kind with strokes one cell wide, a stroke for each run along a row. `kindAt` gives a
 * number below `kinds`; cells of kind 0 are left bare.
 */
export function runsByKind(
  { width, height }: Size,
  kinds: number,
  kindAt: (x: number, y: number) => number,
): Strokes[] {
  const runs = Array.from({ length: kinds }, () => new Strokes());
  for (let y = 0; y < height; y++) {
    for (let x = 0, first = 0, kind = 0; x <= width; x++) {
      const next = x < width ? kindAt(x, y) : 0;
      if (next === kind) continue;
      if (kind !== 0) runs[kind].add(first, y + 0.5, x - first, 0);
      first = x;
      kind = next;
    }
  }
  return runs;
}
