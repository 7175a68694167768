import { ROUND, Strokes } from "./markup.js";
import { runsByKind } from "./runs.js";
import type { DrawnGrid } from "./subjects.js";
import { COLORS } from "./theme.js";

/** The blocked cells. */
export function drawWalls(grid: DrawnGrid): string {
  const [, walls] = runsByKind(grid, 2, (x, y) => Number(grid.isBlocked(x, y)));
  return walls.toElement("walls", COLORS.wall, 1);
}

/** A line on each side that is blocked both ways, and an arrowhead on each that can be crossed one way. */
export function drawBlockedMoves(grid: DrawnGrid): string[] {
  if (!grid.hasBlockedMoves) return [];
  const thinWalls = new Strokes();
  const arrows = new Strokes();
  const drawSide = (x: number, y: number, dx: number, dy: number): void => {
    const [near, far] = [
      { x, y },
      { x: x + dx, y: y + dy },
    ];
    const onward = grid.isMoveBlocked(near, far);
    const back = grid.isMoveBlocked(far, near);
    if (onward && back) thinWalls.add(far.x, far.y, dy, dx);
    else if (onward) addArrowhead(arrows, far.x + dy / 2, far.y + dx / 2, -dx, -dy);
    else if (back) addArrowhead(arrows, far.x + dy / 2, far.y + dx / 2, dx, dy);
  };
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      if (x + 1 < grid.width) drawSide(x, y, 1, 0);
      if (y + 1 < grid.height) drawSide(x, y, 0, 1);
    }
  }
  return [
    thinWalls.toElement("thin-walls", COLORS.wall, 0.16, ROUND),
    arrows.toElement("one-way", COLORS.wall, 0.1, ROUND),
  ];
}

// Quarters and eighths add up exactly, so the relative moves stay short.
function addArrowhead(arrows: Strokes, x: number, y: number, dx: number, dy: number): void {
  for (const side of [-1, 1]) arrows.add(x + dx / 8, y + dy / 8, (side * dy - dx) / 4, (side * dx - dy) / 4);
}
