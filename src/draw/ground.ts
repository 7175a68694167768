import { Strokes } from "./markup.js";
import { runsByKind } from "./runs.js";
import type { DrawnGrid } from "./subjects.js";
import { COLORS, type Scale } from "./theme.js";

// Costs fall into a few shades, so that a map with a different cost in each cell still has runs to merge.
const SHADES = 8;

/** Shades cells by cost: brown above 1, on a logarithmic scale up to the dearest cell, and violet below 1. */
export function drawCosts(grid: DrawnGrid): string[] {
  // The floor of 4 keeps a map whose costs barely differ from looking like a swamp.
  const dearest = Math.log(Math.max(dearestCost(grid), 4));
  const runs = runsByKind(grid, 2 * SHADES + 1, (x, y) => {
    const cost = grid.getCost(x, y);
    if (cost === 1 || cost === Infinity) return 0;
    return cost > 1 ? Math.ceil((Math.log(cost) / dearest) * SHADES) : SHADES + Math.ceil((1 - cost) * SHADES);
  });
  return runs.map((strokes, kind) =>
    kind <= SHADES
      ? strokes.toElement("dear", COLORS.dearGround, 1, { opacity: 0.08 + (0.52 * kind) / SHADES })
      : strokes.toElement("cheap", COLORS.cheapGround, 1, { opacity: 0.08 + (0.3 * (kind - SHADES)) / SHADES }),
  );
}

function dearestCost(grid: DrawnGrid): number {
  let dearest = 0;
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      const cost = grid.getCost(x, y);
      if (cost > dearest && cost < Infinity) dearest = cost;
    }
  }
  return dearest;
}

/** Faint lines between cells, where cells are large enough to count. */
export function drawGridLines({ width, height }: DrawnGrid, { pixels }: Scale): string {
  if (pixels < 8) return "";
  const lines = new Strokes();
  for (let x = 0; x <= width; x++) lines.add(x, 0, 0, height);
  for (let y = 0; y <= height; y++) lines.add(0, y, width, 0);
  return lines.toElement("grid", COLORS.gridLine, 1 / pixels, { opacity: 0.1 });
}
