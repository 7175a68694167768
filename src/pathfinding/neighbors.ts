import { DiagonalMovement, ruleOf } from "./diagonal-movement.js";
import type { Node } from "./node.js";

// The sides clockwise from the top, then the corners clockwise from the top left.
//   4 0 5
//   3 . 1
//   7 2 6
const STEP_X = [0, 1, 0, -1, -1, 1, 1, -1];
const STEP_Y = [-1, 0, 1, 0, -1, -1, 1, 1];

/** The item of each cell that is one step from (x, y), in the original's order. A cell with none is not walkable. */
export function mapNeighbors<Ground, Item>(
  ground: Ground,
  x: number,
  y: number,
  movement: DiagonalMovement,
  itemAt: (ground: Ground, x: number, y: number) => Item | undefined,
): Item[] {
  const { freeSides } = ruleOf(movement);
  const steps = movement === DiagonalMovement.Never ? 4 : 8;
  const items: Item[] = [];
  let walkable = 0;
  for (let step = 0; step < steps; step++) {
    // Corner 4 + i lies between side i and the side before it.
    if (step >= 4 && ((walkable >> (step & 3)) & 1) + ((walkable >> ((step - 1) & 3)) & 1) < freeSides) continue;
    const item = itemAt(ground, x + STEP_X[step], y + STEP_Y[step]);
    if (item === undefined) continue;
    walkable |= 1 << step;
    items.push(item);
  }
  return items;
}

/**
 * The same for a cell that is not on the edge of `rows`. Programs call this for every node of a map, and the loop
 * above, with its call for each neighbor, takes more instructions than the original does.
 */
export function innerNeighbors(rows: Node[][], x: number, y: number, movement: DiagonalMovement): Node[] {
  const { freeSides } = ruleOf(movement);
  const above = rows[y - 1];
  const row = rows[y];
  const below = rows[y + 1];
  const nodes: Node[] = [];
  const up = addIfWalkable(nodes, above[x]);
  const right = addIfWalkable(nodes, row[x + 1]);
  const down = addIfWalkable(nodes, below[x]);
  const left = addIfWalkable(nodes, row[x - 1]);
  if (left + up >= freeSides) addIfWalkable(nodes, above[x - 1]);
  if (up + right >= freeSides) addIfWalkable(nodes, above[x + 1]);
  if (right + down >= freeSides) addIfWalkable(nodes, below[x + 1]);
  if (down + left >= freeSides) addIfWalkable(nodes, below[x - 1]);
  return nodes;
}

/** Gives how many nodes it added. */
function addIfWalkable(nodes: Node[], node: Node): number {
  if (!node.walkable) return 0;
  nodes.push(node);
  return 1;
}
