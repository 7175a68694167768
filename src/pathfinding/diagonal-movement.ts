import type { Diagonals } from "../finder/finder-options.js";
import { show } from "../base/show.js";

/** When a unit may step diagonally, by the obstacles on the two cells beside the step. */
export const DiagonalMovement = { Always: 1, Never: 2, IfAtMostOneObstacle: 3, OnlyWhenNoObstacles: 4 } as const;
/** One of the four values of `DiagonalMovement`. */
export type DiagonalMovement = (typeof DiagonalMovement)[keyof typeof DiagonalMovement];

interface Rule {
  diagonals: Diagonals;
  /** How many of the two cells beside a diagonal step must be walkable. */
  freeSides: number;
}

const RULES = new Map<unknown, Rule>([
  [DiagonalMovement.Always, { diagonals: "always", freeSides: 0 }],
  [DiagonalMovement.IfAtMostOneObstacle, { diagonals: "one-side-free", freeSides: 1 }],
  [DiagonalMovement.OnlyWhenNoObstacles, { diagonals: "no-corner-cutting", freeSides: 2 }],
  [DiagonalMovement.Never, { diagonals: "never", freeSides: Infinity }],
]);

export function ruleOf(movement: DiagonalMovement): Rule {
  const rule = RULES.get(movement);
  if (rule !== undefined) return rule;
  throw new RangeError(
    `diagonalMovement is ${show(movement)}. Use DiagonalMovement.Always, Never, IfAtMostOneObstacle or OnlyWhenNoObstacles.`,
  );
}

/** Whatever says where a unit may stand. */
export interface Walkable {
  isWalkableAt(x: number, y: number): boolean;
}

// Clockwise from the top. Corner i lies between side i and the side before it.
const SIDE_X = [0, 1, 0, -1];
const SIDE_Y = [-1, 0, 1, 0];

/** Maps each cell that is one step from (x, y): the sides clockwise from the top, then the corners from top left. */
export function mapNeighbors<Item>(
  ground: Walkable,
  x: number,
  y: number,
  movement: DiagonalMovement,
  toItem: (x: number, y: number) => Item,
): Item[] {
  const { freeSides } = ruleOf(movement);
  const items: Item[] = [];
  const free = [0, 0, 0, 0];
  for (let side = 0; side < 4; side++) {
    if (!ground.isWalkableAt(x + SIDE_X[side], y + SIDE_Y[side])) continue;
    free[side] = 1;
    items.push(toItem(x + SIDE_X[side], y + SIDE_Y[side]));
  }
  for (let side = 0, before = 3; side < 4; before = side++) {
    const cornerX = x + SIDE_X[side] + SIDE_X[before];
    const cornerY = y + SIDE_Y[side] + SIDE_Y[before];
    if (free[side] + free[before] >= freeSides && ground.isWalkableAt(cornerX, cornerY)) {
      items.push(toItem(cornerX, cornerY));
    }
  }
  return items;
}
