import * as api from "./api.js";

export * from "./api.js";

/** Every name in one object, which a program may add to, as it can to the original's. */
const PF = { ...api };

// The types are derived, because the declaration bundler would turn `Grid = api.Grid` into `Grid = Grid`.
// eslint-disable-next-line @typescript-eslint/no-namespace -- nothing else makes `PF.Grid` a type as well
declare namespace PF {
  export type AStarFinder = InstanceType<typeof PF.AStarFinder>;
  export type BestFirstFinder = InstanceType<typeof PF.BestFirstFinder>;
  export type BiAStarFinder = InstanceType<typeof PF.BiAStarFinder>;
  export type BiBestFirstFinder = InstanceType<typeof PF.BiBestFirstFinder>;
  export type BiBreadthFirstFinder = InstanceType<typeof PF.BiBreadthFirstFinder>;
  export type BiDijkstraFinder = InstanceType<typeof PF.BiDijkstraFinder>;
  export type BreadthFirstFinder = InstanceType<typeof PF.BreadthFirstFinder>;
  export type DijkstraFinder = InstanceType<typeof PF.DijkstraFinder>;
  export type Grid = InstanceType<typeof PF.Grid>;
  export type IDAStarFinder = InstanceType<typeof PF.IDAStarFinder>;
  export type JumpPointFinder = InstanceType<typeof PF.JumpPointFinder>;
  export type Node = InstanceType<typeof PF.Node>;
  export type Heap<Item = unknown> = InstanceType<typeof PF.Heap<Item>>;
  export type DiagonalMovement = AStarFinder["diagonalMovement"];
  export type Finder = Pick<AStarFinder, "findPath">;
  export type FinderOptions = NonNullable<Parameters<typeof PF.AStarFinder>[0]>;
  export type HeuristicFunction = AStarFinder["heuristic"];
}

export default PF;
