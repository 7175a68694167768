import { Rule } from "../grid/movement";
import { Patch } from "../grid/patch";
import { Space } from "../grid/space";
import { Terrain } from "../grid/terrain";
import { IntList } from "../int-list";
import { Index } from "../prepared/index-base";
import { Method } from "../query/engine";
import { FlowField } from "../query/flow-field";
import { Listing } from "../query/listing";
import { Query, Status } from "../query/query";
import { canFollow, floodWithin } from "../query/survey";
import { Distance } from "../search/heuristic";
import { Doubles, newDoubles } from "../target/arrays";

const outcome = newDoubles(6);

export function configureSpace(space: Space, terrain: Terrain, rule: Rule, agentSize: i32, diagonalCost: f64): void {
  space.configure(terrain, rule, agentSize, diagonalCost);
}

export function clearPatch(patch: Patch): void {
  patch.clear();
}

export function avoidedPoints(patch: Patch): IntList {
  return patch.avoided;
}

export function occupiedPoints(patch: Patch): IntList {
  return patch.occupied;
}

export function newQuery(terrain: Terrain): Query {
  return new Query(terrain);
}

export function querySpace(query: Query): Space {
  return query.space;
}

export function queryPatch(query: Query): Patch {
  return query.patch;
}

export function queryGoals(query: Query): IntList {
  return query.request.goals;
}

export function queryRoute(query: Query): IntList {
  return query.route.points;
}

export function queryBytes(query: Query): f64 {
  return query.engine.bytes();
}

export function setMethod(
  query: Query,
  method: Method,
  index: Index | null,
  distance: Distance,
  weight: f64,
  highGFirst: bool,
  beamWidth: i32,
  exact: bool,
  fewestTurns: bool,
): void {
  const request = query.request;
  request.method = method;
  request.index = index;
  request.tuning.distance = distance;
  request.tuning.weight = weight;
  request.tuning.highGFirst = highGFirst;
  request.tuning.beamWidth = beamWidth;
  request.exact = exact;
  request.fewestTurns = fewestTurns;
}

export function beginQuery(
  query: Query,
  start: i32,
  within: i32,
  closest: bool,
  smooth: bool,
  maxCost: f64,
  maxExpansions: f64,
): void {
  const request = query.request;
  request.start = start;
  request.within = within;
  request.closest = closest;
  request.smooth = smooth;
  request.maxCost = maxCost;
  request.maxExpansions = maxExpansions;
  query.begin();
}

export function advanceQuery(query: Query, budget: i32): Status {
  return query.advance(budget);
}

/** A finished query's status, cost, method, and its nodes expanded, generated and held. */
export function queryOutcome(query: Query): Doubles {
  outcome[0] = query.status;
  outcome[1] = query.cost;
  outcome[2] = query.method;
  outcome[3] = query.expanded;
  outcome[4] = query.generated;
  outcome[5] = query.peakNodes;
  return outcome;
}

/** Leaves the board as it was, after a call that ran out of memory. */
export function abandonQuery(query: Query): void {
  query.patch.lift(query.space);
}

export function listNodes(query: Query, closed: bool): Listing {
  return Listing.of(query.engine, closed);
}

export function listingValues(listing: Listing): Doubles {
  return listing.values;
}

export function listingCount(listing: Listing): i32 {
  return listing.count;
}

export function listReachable(query: Query, start: i32, maxCost: f64): Listing {
  floodWithin(query, start, maxCost);
  return Listing.of(query.engine, true);
}

/** Whether the lines between the query's goals can be followed. */
export function isWalkable(query: Query, anyAngle: bool): bool {
  return canFollow(query, query.request.goals, anyAngle);
}

export function newField(terrain: Terrain): FlowField {
  return new FlowField(terrain);
}

export function fieldSpace(field: FlowField): Space {
  return field.space;
}

export function fieldPatch(field: FlowField): Patch {
  return field.patch;
}

export function beginField(field: FlowField): void {
  field.begin();
}

export function fieldCost(field: FlowField, point: i32): f64 {
  field.look(point);
  return field.cost;
}

export function fieldNext(field: FlowField, point: i32): i32 {
  field.look(point);
  return field.next;
}

export function fieldBytes(field: FlowField): f64 {
  return field.bytes();
}

export function abandonField(field: FlowField): void {
  field.abandon();
}
