import type { Point } from "../base/point.js";
import { wrapped } from "./links.js";
import { ROUND, Strokes } from "./markup.js";
import { areasByGroup, type Sheet } from "./sheet.js";
import type { DrawnGrid } from "./subjects.js";
import { COLORS } from "./theme.js";

/** The length of the line across a corner that stands for a blocked diagonal step. */
const ACROSS_CORNER = 0.6;

/** The blocked cells. */
export function drawWalls(grid: DrawnGrid, sheet: Sheet): string {
  const [, walls] = areasByGroup(sheet, grid, 2, (x, y) => Number(grid.isBlocked(x, y)));
  return walls.paint("walls", COLORS.wall);
}

/** A line across each step that is blocked both ways, and an arrowhead on each that can be taken one way. */
export function drawBlockedMoves(grid: DrawnGrid, sheet: Sheet): string[] {
  if (!grid.hasBlockedMoves) return [];
  const thinWalls = new Strokes();
  const arrows = new Strokes();
  const drawStep = (near: Point, beside: Point): void => {
    const far = wrapped(beside, grid);
    if (far === undefined) return;
    // Each step is drawn from its first cell, but one across a wrapped edge from both.
    if (far === beside && (far.y - near.y || far.x - near.x) < 0) return;
    const [onward, back] = [grid.isMoveBlocked(near, far), grid.isMoveBlocked(far, near)];
    if (!onward && !back) return;
    const [from, to] = [sheet.center(near), sheet.center(beside)];
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
    const [x, y] = [(from.x + to.x) / 2, (from.y + to.y) / 2];
    if (onward && back) {
      const span = Math.abs(length - Math.SQRT2) < 0.1 ? ACROSS_CORNER : sheet.side;
      thinWalls.add(x + (dy * span) / 2, y - (dx * span) / 2, -dy * span, dx * span);
    } else {
      const open = onward ? -1 : 1;
      arrows.addArrowhead({ x: x + (open * dx) / 8, y: y + (open * dy) / 8 }, (open * dx) / 4, (open * dy) / 4);
    }
  };
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) for (const beside of sheet.around({ x, y })) drawStep({ x, y }, beside);
  }
  return [
    thinWalls.toElement("thin-walls", COLORS.wall, 0.16, ROUND),
    arrows.toElement("one-way", COLORS.wall, 0.1, ROUND),
  ];
}
