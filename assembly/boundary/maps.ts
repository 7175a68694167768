// Maps and their views. A module that is a client of the views exports these too.
import { EDIT_SIZE, Edit, addEdit, applyEdit, valueAt } from "../map/edits";
import { GridMap } from "../map/grid-map";
import { Layout, Shape, Wrap } from "../map/layout";
import { Pages } from "../map/pages";
import { Bytes, Doubles, Ints, Shorts, countAllocation, newBytes, newDoubles, newShorts } from "../platform/arrays";
import { Profile } from "../view/profile";
import { View } from "../view/view";
import { MapHolder } from "./map-holder";
import { In, Layer, Trait, beginResult, endResult, readInt, readNumber } from "./records";

export { allocatedBytes } from "../platform/arrays";
export { requestRecord } from "./records";

/** About what the objects of a map or a view take, besides their arrays. */
const OBJECT_BYTES: i32 = 1024;

/** Unless it `isOpen`, every cell is blocked until its bit is set. */
export function newMap(width: i32, height: i32, shape: Shape, wrap: Wrap, isOpen: bool): MapHolder {
  const map = new GridMap(new Layout(width, height, shape, wrap));
  countAllocation(OBJECT_BYTES);
  if (isOpen) map.free.open();
  return new MapHolder(map);
}

export function mapBytes(holder: MapHolder): f64 {
  let bytes = holder.map.bytes();
  for (let i = 0; i < holder.views.length; i++) bytes += OBJECT_BYTES + holder.views[i].bytes();
  return bytes;
}

export function mapWork(holder: MapHolder): f64 {
  return holder.map.work;
}

export function mapValue(holder: MapHolder, edit: Edit, first: i32, second: i32): f64 {
  return valueAt(holder.map, edit, first, second);
}

/** How many cells have a blocked move. */
export function barCount(holder: MapHolder): i32 {
  return holder.map.barCount;
}

/** Returns whether anything changed. */
export function editMap(holder: MapHolder, edit: Edit, first: i32, second: i32, value: f64): bool {
  return applyEdit(holder.map, edit, first, second, value, null);
}

/** Makes the edits in the request's list, and lists those that undo them, to be made from the last to the first. */
export function editMapWithUndo(holder: MapHolder): Doubles {
  const undo = beginResult();
  for (let at = In.Lists as i32; at < In.Lists + readInt(In.Count); at += EDIT_SIZE)
    applyEdit(holder.map, readInt(at), readInt(at + 1), readInt(at + 2), readNumber(at + 3), undo);
  return endResult();
}

/** Lists the edit that makes each link. */
export function listLinks(holder: MapHolder): Doubles {
  const links = holder.map.links.all;
  const list = beginResult();
  for (let i = 0; i < links.length; i++) addEdit(list, Edit.Link, links[i].from, links[i].to, links[i].cost);
  return endResult();
}

/** Sets one row of a new map's costs, or of its kinds, from the request's list. */
export function loadRow(holder: MapHolder, layer: Layer, y: i32): void {
  const map = holder.map;
  for (let x = 0, claimed = -1; x < map.layout.width; x++) {
    const value = readNumber(In.Lists + x);
    if (value === (layer === Layer.Costs ? 1 : 0)) continue;
    if (x >> 5 !== claimed && layer === Layer.Costs) map.claimCosts(x, y, x, y);
    else if (x >> 5 !== claimed) map.claimKinds(x, y, x, y);
    claimed = x >> 5;
    if (layer === Layer.Costs) map.costs[map.costPages.slotOf(x, y)] = value;
    else map.kinds[map.kindPages.slotOf(x, y)] = value as i16;
  }
}

// A map's own arrays, to be copied out, or to be written into while it is new.

export function freeBits(holder: MapHolder): Ints {
  return holder.map.free.words;
}

export function pageDirectory(holder: MapHolder, layer: Layer): Ints {
  return pagesOf(holder.map, layer).directory;
}

export function pagesLength(holder: MapHolder, layer: Layer): i32 {
  return pagesOf(holder.map, layer).length;
}

export function costValues(holder: MapHolder): Doubles {
  return holder.map.costs;
}

export function kindValues(holder: MapHolder): Shorts {
  return holder.map.kinds;
}

export function barValues(holder: MapHolder): Bytes {
  return holder.map.bars;
}

/** Makes room in a new map for the pages of another. */
export function reservePages(holder: MapHolder, costs: i32, kinds: i32, bars: i32, barredCells: i32): void {
  const map = holder.map;
  if (costs > 0) map.costPages.reserve(costs);
  if (kinds > 0) map.kindPages.reserve(kinds);
  if (bars > 0) map.barPages.reserve(bars);
  map.costs = newDoubles(costs);
  map.kinds = newShorts(kinds);
  map.bars = newBytes(bars);
  map.barCount = barredCells;
}

/** A view for the request's profile. It lives until `dropView`. */
export function newView(holder: MapHolder): View {
  const profile = new Profile();
  profile.rule = readInt(In.Rule);
  profile.size = readInt(In.Size);
  profile.diagonalCost = readNumber(In.DiagonalCost);
  profile.keepAwayRadius = readNumber(In.KeepAwayRadius);
  profile.keepAwayCost = readNumber(In.KeepAwayCost);
  if (readInt(In.Count) > 0) profile.factors = newDoubles(readInt(In.Count));
  for (let kind = 0; kind < profile.factors.length; kind++) profile.factors[kind] = readNumber(In.Lists + kind);
  const view = new View(holder.map, profile);
  countAllocation(OBJECT_BYTES);
  holder.views.push(view);
  return view;
}

export function dropView(holder: MapHolder, view: View): void {
  holder.views.splice(holder.views.indexOf(view), 1);
}

/** Brings a view up to date through about this many cells. Returns true once it is. */
export function updateView(view: View, cells: i32): bool {
  return view.catchUp(cells);
}

/** The view must be up to date. */
export function viewTraits(view: View): i32 {
  const bars = view.map.barCount > 0 ? Trait.BlockedMoves : 0;
  return (view.hasMixedCosts() ? Trait.MixedCosts : 0) | bars | (view.map.links.all.length > 0 ? Trait.Links : 0);
}

function pagesOf(map: GridMap, layer: Layer): Pages {
  return layer === Layer.Costs ? map.costPages : layer === Layer.Kinds ? map.kindPages : map.barPages;
}
