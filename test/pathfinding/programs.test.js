// Things that programs do with `pathfinding`. Each runs on the original too, which shows that it works there.
import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";

const require = createRequire(import.meta.url);

describe.each(["pathfinding", "gridleap/pathfinding"])("on %s", (name) => {
  const PF = require(name);
  const MATRIX = [
    [0, 1, 0],
    [0, 0, 0],
  ];
  const AROUND = "0,0 0,1 1,1 2,1 2,0";
  const across = (grid, finder = new PF.AStarFinder()) => finder.findPath(0, 0, 2, 0, grid).join(" ");

  test.each(["AStarFinder", "DijkstraFinder", "BreadthFirstFinder", "BestFirstFinder", "IDAStarFinder"])(
    "an object that does not inherit from %s borrows its constructor and findPath",
    (kind) => {
      const courier = { findPath: PF[kind].prototype.findPath };
      PF[kind].call(courier, { diagonalMovement: PF.DiagonalMovement.Always });
      expect(across(new PF.Grid(MATRIX), courier)).toBe("0,0 1,1 2,0");
    },
  );

  test("a finder that is made without new leaves the module alone", () => {
    const names = Object.keys(PF);
    expect(across(new PF.Grid(MATRIX), PF.JumpPointFinder({ diagonalMovement: 2 }))).toBe(AROUND);
    expect(Object.keys(PF)).toEqual(names);
  });

  test("a grid is an object of the program's own, with no size", () => {
    const corridor = [-2, -1, 0, 1].map((x) => ({ x, y: 7 }));
    const ground = {
      getNodeAt: (x) => corridor[x + 2],
      getNeighbors: ({ x }) => corridor.filter((node) => Math.abs(node.x - x) === 1),
    };
    expect(new PF.AStarFinder().findPath(1, 7, -2, 7, ground).join(" ")).toBe("1,7 0,7 -1,7 -2,7");
  });

  test.each([
    [-500_000, 3],
    [0, 40_000],
  ])("an endless world behind Grid(0, 0) is crossed from x = %i, for %i cells", (from, length) => {
    const onDemand = (make) => new Proxy({}, { get: (made, key) => (made[key] ??= make(Number(key))) });
    const world = new PF.Grid(0, 0);
    world.nodes = onDemand((y) => onDemand((x) => new PF.Node(x, y, y === -9)));
    world.isInside = () => true;
    const path = new PF.AStarFinder().findPath(from, -9, from + length, -9, world);
    expect([path.length, path.at(-1)]).toEqual([length + 1, [from + length, -9]]);
  });

  const deepCopy = (value) => {
    if (Array.isArray(value)) return value.map(deepCopy);
    if (typeof value !== "object") return value;
    const copy = Object.create(Object.getPrototypeOf(value));
    for (const key of Object.keys(value)) copy[key] = deepCopy(value[key]);
    return copy;
  };

  test.each(
    Object.entries({
      "structuredClone, given its prototype": (grid) => Object.setPrototypeOf(structuredClone(grid), PF.Grid.prototype),
      "structuredClone of its nodes": (grid) =>
        Object.assign(new PF.Grid(3, 2), { nodes: structuredClone(grid.nodes) }),
      "JSON, put into an empty grid": (grid) => Object.assign(new PF.Grid(0, 0), JSON.parse(JSON.stringify(grid))),
      "a recursive function": deepCopy,
      "for … in"(grid) {
        const copy = {};
        for (const key in grid) copy[key] = deepCopy(grid[key]);
        return copy;
      },
    }),
  )("a copy of a grid by %s is a grid of its own", (_, copyOf) => {
    const grid = new PF.Grid(MATRIX);
    const copy = copyOf(grid);
    expect(across(copy.clone())).toBe(AROUND);
    copy.setWalkableAt(1, 0, true);
    expect([across(copy), across(grid)]).toEqual(["0,0 1,0 2,0", AROUND]);
  });

  test("a grid grows by its nodes and its height", () => {
    const grid = new PF.Grid(MATRIX.slice(0, 1));
    expect(across(grid.clone())).toBe("");
    grid.nodes.push([0, 1, 2].map((x) => new PF.Node(x, 1)));
    grid.height++;
    expect(across(grid)).toBe(AROUND);
  });

  test("a subclass makes the nodes", () => {
    class Pond extends PF.Grid {
      _buildNodes(...args) {
        const nodes = super._buildNodes(...args);
        nodes[0][1].walkable = false;
        return nodes;
      }
    }
    expect(across(new Pond(3, 2))).toBe(AROUND);
  });

  test("state is kept on the required module", () => {
    onTestFinished(() => delete PF.lastPath);
    PF.lastPath = AROUND;
    expect(require(name).lastPath).toBe(AROUND);
  });

  test("its heap orders nodes", () => {
    const heap = new PF.Heap((a, b) => a.x - b.x);
    for (const x of [2, 0, 1]) heap.push(new PF.Node(x, 0));
    expect([heap.pop().x, heap.pop().x, heap.size()]).toEqual([0, 1, 1]);
  });

  test("each source file can be required, with or without its extension", () => {
    const sources = join(dirname(require.resolve("pathfinding")), "src");
    const files = ["core", "finders"].flatMap((folder) =>
      readdirSync(join(sources, folder)).map((file) => [folder, file]),
    );
    expect(files).toHaveLength(20);
    for (const [folder, file] of files) {
      const stem = file.replace(".js", "");
      const exported = require(`${name}/src/${folder}/${file}`);
      expect(require(`${name}/src/${folder}/${stem}`)).toBe(exported);
      if (stem in PF) expect(exported).toBe(PF[stem]);
    }
    expect(require(`${name}/src/PathFinding`)).toBe(PF);
  });

  test.each([
    ["JPFNeverMoveDiagonally", AROUND],
    ["JPFMoveDiagonallyIfNoObstacles", AROUND],
    ["JPFMoveDiagonallyIfAtMostOneObstacle", "0,0 1,1 2,0"],
    ["JPFAlwaysMoveDiagonally", "0,0 1,1 2,0"],
  ])("%s moves as its name says", (kind, path) => {
    const Finder = require(`${name}/src/finders/${kind}`);
    expect(across(new PF.Grid(MATRIX), new Finder())).toBe(path);
  });
});
