import fc from "fast-check";
import Original from "pathfinding";
import { describe, expect, test } from "vitest";
import { kernelCellsOf } from "../../src/pathfinding/grid.js";
import { AStarFinder, Grid, Node } from "../../src/pathfinding/index.js";
import { mazes, movements } from "./mazes.js";

const crosses = (grid) => new AStarFinder().findPath(0, 0, 2, 0, grid).length > 0;

test("nodes, neighbors and JSON are the original's", () => {
  const property = fc.property(mazes, movements, ({ matrix, ends: [x, y] }, movement) => {
    const [ours, theirs] = [Grid, Original.Grid].map((Class) => {
      const grid = new Class(matrix);
      return JSON.stringify([grid, grid.getNeighbors(grid.getNodeAt(x, y), movement)]);
    });
    expect(ours).toBe(theirs);
  });
  fc.assert(property);
});

test.each([
  [[[[2, "0", "", null, -1, true, false]]]],
  [[[[0, 1], [1], [0, 0, 1]]]],
  [[[Uint8Array.of(0, 1)]]],
  [[2, 1, [[0, 1]]]],
  [["2", "2"]],
  [[0, 0]],
])("new Grid(...%j) has the original's nodes", (args) => {
  expect(JSON.stringify(new Grid(...args).clone().nodes)).toBe(JSON.stringify(new Original.Grid(...args).nodes));
});

describe.each(
  Object.entries({
    setWalkableAt: (grid, walkable) => grid.setWalkableAt(1, 0, walkable),
    "nodes[y][x].walkable": (grid, walkable) => (grid.nodes[0][1].walkable = walkable),
    "getNodeAt().walkable": (grid, walkable) => (grid.getNodeAt(1, 0).walkable = Number(walkable)),
    "a loop over nodes": (grid, walkable) => grid.nodes.forEach((row) => row.forEach((n) => (n.walkable = walkable))),
    "a new node": (grid, walkable) => (grid.nodes[0][1] = new Node(1, 0, walkable)),
    "a new row": (grid, walkable) => (grid.nodes[0] = [0, 1, 2].map((x) => new Node(x, 0, walkable))),
    "nodes from JSON": (grid, walkable) =>
      (grid.nodes = JSON.parse(JSON.stringify(new Grid([[0, !walkable, 0]]))).nodes),
    "another grid's nodes": (grid, walkable) => (grid.nodes = new Grid([[0, !walkable, 0]]).nodes),
  }),
)("an edit by %s", (_, edit) => {
  test("is seen by the next search and by the node", () => {
    const grid = new Grid(3, 1);
    for (const walkable of [false, true, false]) {
      edit(grid, walkable);
      expect([crosses(grid), grid.isWalkableAt(1, 0), grid.nodes[0][1].walkable]).toEqual([
        walkable,
        walkable,
        walkable,
      ]);
    }
  });

  test("stays on its side of a clone", () => {
    const grid = new Grid(3, 1);
    const [edited, kept] = [grid.clone(), grid.clone()];
    edit(edited, false);
    expect([crosses(grid), crosses(edited), crosses(edited.clone())]).toEqual([true, false, false]);
    edit(grid, false);
    expect(crosses(kept)).toBe(true);
  });
});

test("a node keeps its identity and the fields that a program gives it", () => {
  const grid = new Grid(3, 1);
  grid.getNodeAt(1, 0).terrain = "mud";
  expect(grid.nodes[0][1]).toBe(grid.getNodeAt(1, 0));
  expect(grid.nodes[0][1]).toBeInstanceOf(Node);
  expect({ ...grid.nodes[0][1] }).toEqual({ x: 1, y: 0, walkable: true, terrain: "mud" });
  expect(grid.nodes.flat().map(({ x }) => x)).toEqual([0, 1, 2]);
  expect([grid.getNodeAt(3, 0), grid.nodes[0][3], grid.nodes[-1]]).toEqual([undefined, undefined, undefined]);
});

test("a node that was put in goes on editing the grid", () => {
  const grid = new Grid(3, 1);
  const door = (grid.nodes[0][1] = new Node(1, 0));
  door.walkable = false;
  expect(crosses(grid)).toBe(false);
});

test("clones share the kernel's cells, and a read makes one node of 16 million", () => {
  const grid = new Grid(4096, 4096);
  const before = process.memoryUsage().heapUsed;
  const clones = Array.from({ length: 100 }, () => grid.clone());
  expect(clones.every((clone) => clone.nodes[4000][4000].walkable)).toBe(true);
  expect(process.memoryUsage().heapUsed - before).toBeLessThan(50e6);
  expect(kernelCellsOf(clones[99]).store.terrain === kernelCellsOf(grid).store.terrain).toBe(true);
});

test.each([
  [/Matrix size does not fit: it is 1 × 1, not 2 × 2/, () => new Grid(2, 2, [[0]])],
  [/cannot be 2.5 × 2/, () => new Grid(2.5, 2)],
  [/cannot be undefined × undefined/, () => new Grid()],
  [/too large/, () => new Grid(1e5, 1e5)],
  [/row 0 of the matrix is "01"/, () => new Grid(["01"])],
  [/row 0 of the matrix is 0/, () => new Grid([0, 1])],
  [/the matrix is an object/, () => new Grid({ width: 2 })],
  [/\(2, 0\) is outside the 2 × 2 grid/, () => new Grid(2, 2).setWalkableAt(2, 0, false)],
  [/\(0.5, 0\) is not a pair of whole numbers/, () => new Grid(2, 2).isWalkableAt(0.5, 0)],
  [/nodes has 2 items, so "2" cannot be set/, () => new Grid(2, 2).nodes.push([])],
  [/nodes\[0\]\[1\] cannot be the node of \(0, 1\)/, () => (new Grid(2, 2).nodes[0][1] = new Node(0, 1))],
])("%s", (message, call) => expect(call).toThrow(message));

test("nodes that do not fit leave the grid as it was", () => {
  const grid = new Grid(1, 2);
  expect(() => (grid.nodes = [[new Node(0, 0, false)], []])).toThrow(/nodes\[1\] cannot be an array of 0/);
  expect(grid.isWalkableAt(0, 0)).toBe(true);
});

test("a grid works behind the deep proxies of reactive frameworks", () => {
  const isPlain = (value) => Array.isArray(value) || Object.prototype.toString.call(value) === "[object Object]";
  const reactive = (value) =>
    isPlain(value) ? new Proxy(value, { get: (...access) => reactive(Reflect.get(...access)) }) : value;
  const grid = reactive(new Grid(3, 1));
  expect([crosses(grid), crosses(grid.clone())]).toEqual([true, true]);
  grid.setWalkableAt(1, 0, false);
  expect(crosses(grid)).toBe(false);
});

test("a deep copy of a grid says to use clone()", () => {
  const copy = Object.setPrototypeOf({ ...new Grid(3, 1) }, Grid.prototype);
  expect(() => crosses(copy)).toThrow("grid.clone()");
});
