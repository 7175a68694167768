// All that crosses the boundary, but for handles, goes in one record and comes back in another. Both are arrays of
// doubles that the wrapper reads and writes in place: the fields named here, and after them any lists.
import { DoubleList } from "../collections/double-list";
import { Doubles } from "../platform/arrays";
import { NO_DOUBLES } from "../platform/empty";

/** The fields of the request record. A call reads only those that it needs. */
export enum In {
  // A profile, with the list of its factors.
  Rule,
  Size,
  DiagonalCost,
  KeepAwayRadius,
  KeepAwayCost,
  // An index.
  IndexKind,
  HasCanonicalBounds,
  ClusterSize,
  // How a finder searches.
  Method,
  Distance,
  Weight,
  HighGFirst,
  BeamWidth,
  IsSafe,
  FewestTurns,
  TurnCost,
  // A query, with its lists in this order: goals as two corners, points to avoid, penalties as a point and a cost.
  Start,
  Within,
  Closest,
  Smooth,
  MaxCost,
  MaxExpansions,
  GoalCount,
  AvoidCount,
  PenaltyCount,
  /** The length of the call's own list, which comes after any others. */
  Count,
  Lists,
}

/** The fields of the result record. */
export enum Out {
  Status,
  Cost,
  Method,
  GoalIndex,
  Expanded,
  Generated,
  PeakNodes,
  /** The length of the list. */
  Count,
  List,
}

/** The values that a map keeps in pages. */
export enum Layer {
  Costs,
  Kinds,
  Bars,
}

/** What a view has that some algorithms cannot take, as flags. */
export enum Trait {
  MixedCosts = 1,
  BlockedMoves = 2,
  Links = 4,
}

/** What the wrapper needs to know of an index, as flags. */
export enum IndexTrait {
  FollowsEdits = 1,
  OutlivesEdits = 2,
  HasBounds = 4,
}

/** Set in a listed waypoint that is reached by a link, or across an edge. No x is so large. */
export const LEAP_FLAG: i32 = 0x8000;

/** A record that has held a long list is not worth keeping. */
const MOST_KEPT: i32 = 1 << 20;

const request = new DoubleList();
const result = new DoubleList();

/** The request record, with room for this many values in its lists. Its fields may have been lost. */
export function requestRecord(listLength: i32): Doubles {
  if (request.items.length > MOST_KEPT) request.items = NO_DOUBLES;
  request.growTo(In.Lists + listLength);
  return request.items;
}

// @inline
export function readNumber(field: i32): f64 {
  return request.items[field];
}

// @inline
export function readInt(field: i32): i32 {
  return (request.items[field] as i32) | 0;
}

// @inline
export function readFlag(field: i32): bool {
  return request.items[field] !== 0;
}

/** Empties the result's list, for values to be pushed. */
export function beginResult(): DoubleList {
  if (result.items.length > MOST_KEPT) result.items = NO_DOUBLES;
  result.growTo(Out.List);
  result.length = Out.List;
  return result;
}

/** Returns the record, which may have moved. */
export function endResult(): Doubles {
  result.items[Out.Count] = (result.length - Out.List) as f64;
  return result.items;
}
