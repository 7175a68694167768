// Maps made of rectangles.
import type { Rectangle } from "gridleap";
import { cellAt, contains, fill, WALL, type Level } from "./level.js";
import { between, type Random } from "./random.js";

const SIDES = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** A depth-first maze, with a few more openings so that there is a choice of ways. */
export function maze(level: Level, random: Random): void {
  const pitch = Math.max(2, Math.round(Math.sqrt(level.width) / 2));
  const rooms = { width: Math.floor((level.width - 1) / pitch), height: Math.floor((level.height - 1) / pitch) };
  const left = Math.ceil((level.width - rooms.width * pitch) / 2);
  const top = Math.ceil((level.height - rooms.height * pitch) / 2);
  const visited = new Set([0]);
  const trail = [0];
  level.costs.fill(WALL);
  while (trail.length > 0) {
    const { x, y } = cellAt(rooms, trail.at(-1)!);
    const sides = SIDES.filter(([dx, dy]) => contains(rooms, { x: x + dx, y: y + dy }));
    const ways = sides.filter(([dx, dy]) => !visited.has((y + dy) * rooms.width + x + dx) || random() < 0.015);
    if (ways.length === 0) {
      trail.pop();
      continue;
    }
    const [dx, dy] = ways[between(random, 0, ways.length - 1)];
    const corner = { x: left + Math.min(x, x + dx) * pitch, y: top + Math.min(y, y + dy) * pitch };
    fill(level, { ...corner, width: (1 + Math.abs(dx)) * pitch - 1, height: (1 + Math.abs(dy)) * pitch - 1 }, 1);
    const next = (y + dy) * rooms.width + x + dx;
    visited.add(next);
    trail.push(next);
  }
}

/** Halves the floor again and again, with doors in each new wall. */
export function rooms(level: Level, random: Random): void {
  const least = Math.max(3, Math.round(0.85 * Math.sqrt(level.width)));
  const door = Math.max(2, Math.round(least / 3.5));
  const divide = (area: Rectangle): void => {
    const [axis, length, across, breadth] =
      area.width > area.height ? (["x", "width", "y", "height"] as const) : (["y", "height", "x", "width"] as const);
    if (area[length] <= 2 * least + between(random, 0, least)) return;
    const offset = between(random, least, area[length] - least - 1);
    const wall = { ...area, [axis]: area[axis] + offset, [length]: 1 };
    fill(level, wall, WALL);
    divide({ ...area, [length]: offset });
    divide({ ...area, [axis]: wall[axis] + 1, [length]: area[length] - offset - 1 });
    // A door is wider than a wall, so a wall that ends at it cannot close it.
    const doors = Math.ceil(area[breadth] / (3.5 * least));
    const stretch = Math.floor(area[breadth] / doors);
    for (let i = 0; i < doors; i++) {
      fill(
        level,
        { ...wall, [across]: area[across] + i * stretch + between(random, 0, stretch - door), [breadth]: door },
        1,
      );
    }
  };
  divide({ x: 0, y: 0, width: level.width, height: level.height });
}

/** Open ground with scattered obstacles. */
export function blocks(level: Level, random: Random): void {
  const longest = Math.ceil(1.3 * Math.sqrt(level.width));
  for (let left = (0.75 * level.costs.length) / longest ** 2; left > 0; left--) {
    const size = { width: between(random, 2, longest), height: between(random, 2, longest) };
    fill(
      level,
      { x: between(random, 0, level.width - size.width), y: between(random, 0, level.height - size.height), ...size },
      WALL,
    );
  }
}

/** Rows of shelves, with open floor at the left and right ends. */
export function warehouse(level: Level, random: Random): void {
  const [length, depth, aisle] = [between(random, 6, 10), 2, 2];
  const columns = Math.floor((0.85 * level.width) / (length + aisle));
  const rows = Math.floor((level.height - aisle) / (depth + aisle));
  const left = (level.width + aisle - columns * (length + aisle)) >> 1;
  const top = (level.height + aisle - rows * (depth + aisle)) >> 1;
  for (let shelf = 0; shelf < columns * rows; shelf++) {
    const { x, y } = cellAt({ width: columns, height: rows }, shelf);
    fill(level, { x: left + x * (length + aisle), y: top + y * (depth + aisle), width: length, height: depth }, WALL);
  }
}
