import { IntList } from "../collections/int-list";
import { Filter, NearestPlaces } from "../goals/nearest-places";
import { Index } from "../indexes/contract/index";
import { Board } from "../map/board";
import { Boxes } from "../map/boxes";
import { Layout } from "../map/layout";
import { pack, xOf, yOf } from "../map/point";
import { Leg } from "../path/route";
import { Doubles, countAllocation } from "../platform/arrays";
import { FlowField } from "../query/flow-field";
import { listNodes } from "../query/listing";
import { ANY_EFFORT, CELLS_PER_EFFORT, Status } from "../query/query";
import { Range } from "../query/range";
import { Request } from "../query/request";
import { canFollow } from "../query/walkability";
import { Overlay } from "../view/overlay";
import { View } from "../view/view";
import { MapHolder } from "./map-holder";
import { Workspace } from "./workspace";
import { In, LEAP_FLAG, Out, beginResult, endResult, readFlag, readInt, readNumber } from "./records";

/** About what the objects of a query or a field take, besides their arrays. */
const OBJECT_BYTES: i32 = 4096;
/** The labeling that each question about connection pays for, once an edit has put the labels in doubt. */
const RELABELING_WORK: i32 = 1024;

const points = new IntList();
const passages = new IntList();
const origins = new Boxes();
const anyPlace = new Filter();

export function newWorkspace(view: View): Workspace {
  countAllocation(OBJECT_BYTES);
  return new Workspace(view);
}

export function workspaceBytes(workspace: Workspace): f64 {
  const range = workspace.range;
  return OBJECT_BYTES + workspace.query.bytes() + (range === null ? 0 : range.bytes());
}

/** Begins the query in the request record, and goes on as `advanceQuery` does. */
export function beginQuery(
  workspace: Workspace,
  view: View,
  index: Index | null,
  expansions: i32,
  effort: i32,
): Doubles {
  const request = workspace.query.request;
  request.index = index;
  request.method = readInt(In.Method);
  request.tuning.distance = readInt(In.Distance);
  request.tuning.weight = readNumber(In.Weight);
  request.tuning.highGFirst = readFlag(In.HighGFirst);
  request.tuning.beamWidth = readInt(In.BeamWidth);
  request.isSafe = readFlag(In.IsSafe);
  request.fewestTurns = readFlag(In.FewestTurns);
  request.turnCost = readNumber(In.TurnCost);
  readQuery(request);
  workspace.query.begin(view);
  return advanceQuery(workspace, expansions, effort);
}

/** Gives the result record. Unless its status is Searching it has the whole answer, with the waypoints as its list. */
export function advanceQuery(workspace: Workspace, expansions: i32, effort: i32): Doubles {
  const query = workspace.query;
  const isDone = query.advance(expansions, effort);
  const route = query.engine.route;
  const count = isDone ? route.points.length : 0;
  const list = beginResult();
  list.growTo(Out.List + count);
  list.length += count;
  const record = list.items;
  record[Out.Status] = (isDone ? query.status : Status.Searching) as f64;
  record[Out.Cost] = query.cost;
  record[Out.Method] = query.method.id as f64;
  record[Out.GoalIndex] = query.goalIndex as f64;
  record[Out.Expanded] = query.engine.expanded();
  record[Out.Generated] = query.engine.generated();
  record[Out.PeakNodes] = query.engine.peakNodes() as f64;
  for (let i = 0; i < count; i++)
    record[Out.List + i] = (route.points.items[i] | (route.legs.items[i] === Leg.Line ? 0 : LEAP_FLAG)) as f64;
  return endResult();
}

export function listQueryNodes(workspace: Workspace, closed: bool): Doubles {
  listNodes(workspace.query.engine, closed, beginResult());
  return endResult();
}

/** Lists the range of the request's query, with its own list as the stops. The status is Stopped past `most` places. */
export function listRange(workspace: Workspace, view: View, most: i32, fields: i32): Doubles {
  const request = workspace.query.request;
  if (workspace.range === null) workspace.range = new Range(view);
  const range = workspace.range as Range;
  const stops = readQuery(request);
  range.stops.clear();
  for (let i = 0; i < readInt(In.Count); i++) range.stops.push(readInt(stops + i));
  updateFully(view);
  const list = beginResult();
  const status = range.list(view, request, most, fields, list) ? Status.Found : Status.Stopped;
  list.items[Out.Status] = status as f64;
  return endResult();
}

/**
 * Whether the waypoints in the request's own list, each followed by its `Passage`, can be walked. The unit may stand at
 * the start. For a line of sight `alsoFree` is its other end, and only the cells under both count as free; else it is -1.
 */
export function isWalkable(workspace: Workspace, view: View, anyAngle: bool, alsoFree: i32): bool {
  const request = workspace.query.request;
  const list = readQuery(request);
  points.clear();
  passages.clear();
  for (let i = 0; i < readInt(In.Count); i += 2) {
    points.push(readInt(list + i));
    passages.push(readInt(list + i + 1));
  }
  updateFully(view);
  if (alsoFree >= 0) {
    view.strip();
    request.overlay.unit = -1;
    if (!freeUnder(view, request.start, request.overlay) || !freeUnder(view, alsoFree, request.overlay)) return false;
  }
  view.wear(request.overlay);
  return canFollow(view, points, passages, anyAngle);
}

/** What the regions say of a path between two points: Found, None, or Searching if only a search can tell. */
export function knownConnection(view: View, from: i32, to: i32): Status {
  const regions = view.regions();
  updateFully(view);
  view.strip();
  if (!view.isFree(from)) return Status.Searching;
  if (!view.isFree(to)) return Status.None;
  while (regions.labels === null) regions.improve(ANY_EFFORT);
  const labels = regions.labels!;
  const label = labels.at(xOf(from), yOf(from));
  if (label !== labels.at(xOf(to), yOf(to))) return Status.None;
  if (!labels.isInDoubt(label)) return Status.Found;
  if (regions.canImprove()) regions.improve(RELABELING_WORK);
  return Status.Searching;
}

/** The free cell nearest to any point, or -1. */
export function nearestFreeCell(holder: MapHolder, x: i32, y: i32): i32 {
  return nearestOn(holder.map.layout, holder.map.free, x, y);
}

/** The same for the places where a view's unit fits. */
export function nearestFreePlace(view: View, x: i32, y: i32): i32 {
  updateFully(view);
  view.strip();
  return nearestOn(view.layout, view.board, x, y);
}

export function newField(view: View): FlowField {
  countAllocation(OBJECT_BYTES);
  return new FlowField(view);
}

/** Aims a field at the request's goals. */
export function beginField(field: FlowField): void {
  readQuery(field.request);
  field.request.overlay.unit = -1;
  field.begin();
}

export function fieldCost(field: FlowField, point: i32): f64 {
  field.look(point, false);
  return field.cost;
}

export function fieldNext(field: FlowField, point: i32): i32 {
  field.look(point, true);
  return field.next;
}

export function fieldBytes(field: FlowField): f64 {
  return OBJECT_BYTES + field.bytes();
}

/** Returns false if the unit hangs over the edge of the grid there. */
function freeUnder(view: View, place: i32, overlay: Overlay): bool {
  if (!view.layout.contains(xOf(place) + view.size - 1, yOf(place) + view.size - 1)) return false;
  for (let y = 0; y < view.size && !view.isFree(place); y++) {
    for (let x = 0; x < view.size; x++) overlay.freed.push(place + pack(x, y));
  }
  return true;
}

function updateFully(view: View): void {
  while (!view.catchUp(ANY_EFFORT * CELLS_PER_EFFORT));
}

function nearestOn(layout: Layout, board: Board, x: i32, y: i32): i32 {
  if (layout.contains(x, y) && board.isFree(x, y)) return pack(x, y);
  const nearest = new NearestPlaces(layout, board, origins, anyPlace);
  origins.clear();
  layout.addImages(origins, x, y, x, y);
  nearest.begin(-1);
  while (!nearest.advance(ANY_EFFORT));
  return nearest.places.count > 0 ? pack(nearest.places.left(0), nearest.places.top(0)) : -1;
}

/** Returns where the call's own list begins. */
function readQuery(request: Request): i32 {
  const overlay = request.overlay;
  let at = In.Lists as i32;
  request.start = readInt(In.Start);
  request.within = readInt(In.Within);
  request.closest = readFlag(In.Closest);
  request.smooth = readFlag(In.Smooth);
  request.maxCost = readNumber(In.MaxCost);
  request.maxExpansions = readNumber(In.MaxExpansions);
  request.goals.clear();
  overlay.clear();
  for (let left = readInt(In.GoalCount); left > 0; left--, at += 2) {
    request.goals.add(xOf(readInt(at)), yOf(readInt(at)), xOf(readInt(at + 1)), yOf(readInt(at + 1)));
  }
  for (let left = readInt(In.AvoidCount); left > 0; left--) overlay.avoided.push(readInt(at++));
  for (let left = readInt(In.PenaltyCount); left > 0; left--) {
    overlay.penalized.push(readInt(at++));
    overlay.penalties.push(readNumber(at++));
  }
  overlay.unit = request.start;
  overlay.seal();
  return at;
}
