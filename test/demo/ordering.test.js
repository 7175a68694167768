import fc from "fast-check";
import { Grid, Pathfinder } from "gridleap";
import { expect, test } from "vitest";
import { BRANCH_FIELDS, canonicalTree, MOVES } from "../../demo/compare/ordering.ts";

const SIDE = 9;
const ROOT = { x: 4, y: 4 };

/** The moves of the tree's path to each cell, by "x,y". */
function pathsOf(tree) {
  const paths = new Map([[`${ROOT.x},${ROOT.y}`, []]]);
  for (let at = 0; at < tree.length; at += BRANCH_FIELDS) {
    const [x, y, last, first] = tree.subarray(at, at + BRANCH_FIELDS);
    const moves = [...paths.get(`${x - MOVES[last].x},${y - MOVES[last].y}`), last];
    expect(moves[0]).toBe(first);
    paths.set(`${x},${y}`, moves);
  }
  return paths;
}

test("on open ground, every path takes its diagonals first", () => {
  const paths = pathsOf(canonicalTree(new Grid(SIDE, SIDE), ROOT));
  expect(paths.size).toBe(SIDE * SIDE);
  for (const moves of paths.values()) expect(moves.map((move) => "sd"[move % 2]).join("")).toMatch(/^d*s*$/);
});

test("the tree has a cheapest path to every cell in reach", () => {
  const cells = fc.array(fc.constantFrom(1, 1, 1, 4, Infinity), { minLength: SIDE * SIDE, maxLength: SIDE * SIDE });
  const rules = fc.constantFrom("no-corner-cutting", "one-side-free", "always", "never");
  fc.assert(
    fc.property(cells, rules, (costs, diagonals) => {
      const grid = Grid.fromArray(costs.with(ROOT.y * SIDE + ROOT.x, 1), SIDE, { cost: (cost) => cost });
      const finder = new Pathfinder(grid, { diagonals });
      const paths = pathsOf(canonicalTree(grid, ROOT, { diagonals }));
      for (const cell of finder.reachable(ROOT)) {
        let [x, y, cost] = [ROOT.x, ROOT.y, 0];
        for (const move of paths.get(`${cell.x},${cell.y}`)) {
          cost += Math.hypot(MOVES[move].x, MOVES[move].y) * grid.getCost((x += MOVES[move].x), (y += MOVES[move].y));
        }
        expect(cost).toBeCloseTo(cell.cost, 6);
      }
    }),
    { numRuns: 40 },
  );
});
