import { Grid, parseMap, Pathfinder, type Path, type Point } from "gridleap";
import { toSvg } from "gridleap/draw";
import { search } from "gridleap/graph";
import PF, { AStarFinder, DiagonalMovement, Grid as NamedGrid, type Finder } from "gridleap/pathfinding";
import { Grid as PureGrid } from "gridleap/pure";
import { Roadmap, shapeSpace } from "gridleap/roadmap";
import { loadRosMap } from "gridleap/ros";
import { loadTiled } from "gridleap/tiled";
import { PathfinderPool } from "gridleap/workers";

export async function useEverything(start: Point, goal: Point): Promise<unknown[]> {
  const grids: Grid[] = [parseMap("S-G").grid, (await loadTiled("a.tmx")).grid, (await loadRosMap("a.yaml")).grid];
  const path: Path = new Pathfinder(new PureGrid(2, 2), { diagonals: "never" }).findPath(start, goal);
  const pool = await PathfinderPool.create(grids[0].clone(), { workers: 2 });
  const paths: Path[] = await pool.findPaths([{ start, goal, closest: true }]);
  const states: number[] = search({ start: 0, isGoal: (n) => n > 2, successors: (n) => [[n + 1, 1]] }).states;
  const cost: number = new Roadmap(shapeSpace({ min: [0, 0], max: [9, 9] })).findPath([1, 1], [2, 2]).cost;
  // @ts-expect-error: no such algorithm
  new Pathfinder(grids[0], { algorithm: "magic" });
  // @ts-expect-error: internal
  void grids[0].store;
  return [toSvg(grids[0], { path }), paths, states, cost];
}

class Portals extends PF.Grid {
  override getNeighbors(node: PF.Node, movement: PF.DiagonalMovement): PF.Node[] {
    return [...super.getNeighbors(node, movement), this.nodes[0][0]];
  }
}

export function useDropIn(options: PF.FinderOptions): number[][][] {
  const grid: PF.Grid = new Portals([[0, 1]]);
  const named: NamedGrid = new NamedGrid(2, 1);
  const heap: PF.Heap<PF.Node> = new PF.Heap<PF.Node>((a, b) => a.x - b.x);
  heap.push(grid.getNodeAt(0, 0));
  const finders: Finder[] = [
    new PF.BiAStarFinder(options),
    new AStarFinder({ heuristic: (dx, dy) => dx + dy, diagonalMovement: DiagonalMovement.Never }),
    PF.JumpPointFinder({ diagonalMovement: PF.DiagonalMovement.Always }),
  ];
  // @ts-expect-error: no such movement
  options.diagonalMovement = 5;
  // @ts-expect-error: no such method
  grid.setWalkable(0, 0);
  return finders.map((finder) => PF.Util.smoothenPath(named, finder.findPath(0, 0, 1, 0, grid)));
}
