// How each kind of index is sized, prepared and loaded. `setting` is 1 for canonical bounds, or HPA*'s cluster size.
import { Space } from "../grid/space";
import { Ints } from "../target/arrays";
import { AutomaticPreparation } from "./automatic";
import { BoundedSteps } from "./bounded-steps";
import { Clusters } from "./clusters";
import { Demotion, HierarchyPreparation } from "./contraction";
import { FirstMovePreparation, FirstMoves } from "./first-moves";
import { BoundsPreparation, GoalBounds } from "./goal-bounds";
import { Hierarchy } from "./hierarchy";
import { Index, RepairableIndex } from "./index-base";
import { JumpTable, isJumpPoint } from "./jump-table";
import { Preparation } from "./preparation";
import { RankedGraph } from "./ranked-graph";
import { StoredJumps } from "./stored-jumps";
import { isSubgoal } from "./subgoals";

export enum IndexKind {
  Jumps,
  BoundedJumps,
  BoundedSteps,
  Subgoal,
  NLevelSubgoal,
  Contraction,
  FirstMove,
  /** JPS+ or a contraction hierarchy, whichever suits the map. */
  Automatic,
  Clusters,
}

/** The most memory that a preparation may need. No array in WASM can be larger. */
export const MOST_BYTES: f64 = 1073741824;

/** Roughly the most memory that preparing takes, in bytes. */
export function estimateBytes(space: Space, kind: IndexKind, setting: i32): f64 {
  const board = space.board;
  const cells = board.cellCount as f64;
  if (kind === IndexKind.Jumps || kind === IndexKind.Automatic) return 16 * cells;
  if (kind === IndexKind.Clusters) return cells * (setting + 8 + 512.0 / ((setting * setting) as f64));
  let free: f64 = 0;
  let corners: f64 = 0;
  for (let cell = 0; cell < board.cellCount; cell++) {
    if (!board.isCellFree(cell)) continue;
    free++;
    if (board.neighborhood(cell) === 0b111111111) continue;
    if (kind === IndexKind.BoundedJumps ? isJumpPoint(space, cell) : isSubgoal(board, cell)) corners++;
  }
  if (kind === IndexKind.BoundedJumps) return 47 * cells + 8 * free + 256 * corners;
  if (kind === IndexKind.BoundedSteps) return 31 * cells + 264 * free;
  if (kind === IndexKind.FirstMove) return 51 * cells + 8 * free * Math.sqrt(free);
  return 9 * cells + 1500 * corners;
}

/** Null for a kind that has no payload. */
export function newPreparation(space: Space, kind: IndexKind, setting: i32): Preparation | null {
  switch (kind) {
    case IndexKind.BoundedJumps:
      return new BoundsPreparation(space, true, setting === 1);
    case IndexKind.BoundedSteps:
      return new BoundsPreparation(space, false, setting === 1);
    case IndexKind.Subgoal:
      return new HierarchyPreparation(space, Demotion.None);
    case IndexKind.NLevelSubgoal:
      return new HierarchyPreparation(space, Demotion.Straight);
    case IndexKind.Contraction:
      return new HierarchyPreparation(space, Demotion.Any);
    case IndexKind.FirstMove:
      return FirstMovePreparation.create(space);
    case IndexKind.Automatic:
      return new AutomaticPreparation(space, estimateBytes(space, IndexKind.Contraction, 0) < MOST_BYTES);
    default:
      return null;
  }
}

/** Null if the payload is not one of this kind for this board. */
export function loadIndex(space: Space, kind: IndexKind, setting: i32, payload: Ints): Index | null {
  const index = indexOver(space, kind, setting, payload);
  if (index !== null) index.payload = payload;
  return index;
}

/** The goal bounds of an index that has them. */
export function boundsOf(index: Index): GoalBounds {
  return index instanceof BoundedSteps ? (index as BoundedSteps).bounds : ((index as StoredJumps).bounds as GoalBounds);
}

function indexOver(space: Space, kind: IndexKind, setting: i32, payload: Ints): Index | null {
  if (kind === IndexKind.Automatic) kind = payload.length === 0 ? IndexKind.Jumps : IndexKind.Contraction;
  if (kind === IndexKind.Jumps || kind === IndexKind.Clusters) {
    return payload.length === 0 ? repairable(space, kind, setting) : null;
  }
  if (kind === IndexKind.FirstMove) return FirstMoves.load(space, payload);
  if (kind === IndexKind.BoundedJumps || kind === IndexKind.BoundedSteps) {
    const bounds = GoalBounds.load(space, kind === IndexKind.BoundedJumps, payload);
    if (bounds === null) return null;
    if (kind === IndexKind.BoundedSteps) return new BoundedSteps(space, bounds, setting === 1);
    return new StoredJumps(space, JumpTable.build(space), bounds);
  }
  const graph = RankedGraph.load(space, payload);
  return graph === null ? null : new Hierarchy(space, graph);
}

function repairable(space: Space, kind: IndexKind, setting: i32): RepairableIndex {
  if (kind === IndexKind.Clusters) {
    const clusters = new Clusters(space, setting);
    clusters.repair(space.terrain);
    return clusters;
  }
  const jumps = new StoredJumps(space, JumpTable.build(space), null);
  jumps.follow(space.terrain.editLog());
  return jumps;
}
