// Compiled twice: as it is, and against @types/pathfinding.
import Default, * as PF from "gridleap/pathfinding";
import { AStarFinder, DiagonalMovement, Grid, Heuristic, type Node } from "gridleap/pathfinding";

export function movements(isCareful: boolean, text: string): PF.FinderOptions[] {
  let diagonalMovement = PF.DiagonalMovement.Always;
  if (isCareful) diagonalMovement = PF.DiagonalMovement.OnlyWhenNoObstacles;
  const straight: Default.DiagonalMovement.Never = DiagonalMovement.Never;
  return [{ diagonalMovement }, { diagonalMovement: straight }, { diagonalMovement: Number(text), weight: undefined }];
}

export interface GameOptions extends PF.JumpPointFinderOptions, PF.Heuristic {
  speed: number;
}

export function finders(
  jump: PF.JumpPointFinderOptions,
  base: PF.JumpPointFinderBaseOptions,
  blind: PF.BiBreadthFirstFinderOptions,
  deepening: PF.IDAStarFinderOptions,
): PF.Finder[] {
  const anyWillDo: PF.AStarFinder = new PF.BreadthFirstFinder(blind);
  const Chosen: Default.BiAStarFinder = Default.BiDijkstraFinder;
  const jumping: PF.JumpPointFinderBase = PF.JumpPointFinder(jump);
  return [
    anyWillDo,
    jumping,
    new Chosen(),
    new AStarFinder({ heuristic: Heuristic.chebyshev }),
    new PF.IDAStarFinder(deepening),
    new PF.JPFNeverMoveDiagonally(base),
    { findPath: (x, y, endX, endY, grid) => (grid.isInside(endX, endY) ? [[x, y, grid.width]] : []) },
  ];
}

export class Level extends Grid {
  declare nodes: Node[][];

  override isWalkableAt(x: number, y: number): boolean {
    return x !== y && super.isWalkableAt(x, y);
  }
}

export function grids(Kind: PF.Grid = PF.Grid): number[][] {
  const grid: Default.Grid = new Kind(2, 2).clone();
  grid.width = 1;
  const node: PF.Node = { x: 0, y: 0, walkable: true };
  const path = grid.getNeighbors(node, DiagonalMovement.Always).map(({ x, y }) => [x, y]);
  return PF.Util.expandPath(PF.Util.compressPath(PF.Util.smoothenPath(new Level([[0]]), path)));
}
