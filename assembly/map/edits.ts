// Every change to a map is an edit: what it sets, two points and a value. Users make them, workers are sent them,
// and a list of them undoes another.
import { DoubleList } from "../collections/double-list";
import { GridMap } from "./grid-map";
import { pack, xOf, yOf } from "./point";

/** For all but a link, the two points are the corners of a rectangle. */
export enum Edit {
  /** 1 for free, 0 for blocked. */
  Free,
  /** A finite cost. It does not open the cells. */
  Cost,
  Kind,
  /** The set of directions in which moves are blocked. */
  Bars,
  /** The cost of the link from the first point to the second; Infinity for none. */
  Link,
}

/** How many numbers an edit takes in a list. */
export const EDIT_SIZE: i32 = 4;

/** What an edit would replace: the value at one cell, or the cost of a link. */
export function valueAt(map: GridMap, edit: Edit, first: i32, second: i32): f64 {
  const x = xOf(first);
  const y = yOf(first);
  switch (edit) {
    case Edit.Free:
      return map.free.isFree(x, y) ? 1 : 0;
    case Edit.Cost:
      return map.costAt(x, y);
    case Edit.Kind:
      return map.kindAt(x, y) as f64;
    case Edit.Bars:
      return map.barsAt(x, y) as f64;
    default:
      return map.links.costOf(first, second);
  }
}

/** Returns whether anything changed. With `undo`, adds the edits that put the old values back. */
export function applyEdit(
  map: GridMap,
  edit: Edit,
  first: i32,
  second: i32,
  value: f64,
  undo: DoubleList | null,
): bool {
  if (edit === Edit.Link) return setLink(map, first, second, value, undo);
  const firstUndo = undo === null ? 0 : undo.length;
  let changed = false;
  for (let y = yOf(first); y <= yOf(second); y++) {
    for (let x = xOf(first); x <= xOf(second); x++) {
      const point = pack(x, y);
      const old = valueAt(map, edit, point, point);
      if (old === value) continue;
      if (!changed) prepare(map, edit, xOf(first), y, xOf(second), yOf(second));
      changed = true;
      if (undo !== null) addRun(undo, firstUndo, edit, point, old);
      put(map, edit, x, y, value);
    }
  }
  return changed;
}

/** Does all that takes memory before any cell changes. */
function prepare(map: GridMap, edit: Edit, left: i32, top: i32, right: i32, bottom: i32): void {
  if (edit === Edit.Cost) map.claimCosts(left, top, right, bottom);
  if (edit === Edit.Kind) map.claimKinds(left, top, right, bottom);
  if (edit === Edit.Bars) map.claimBars(left, top, right, bottom);
  if (!map.isWatched) return;
  map.changes.note(left, top, right, bottom);
  if (edit >= Edit.Bars) map.arcChanges.note(left, top, right, bottom);
}

// @inline
function put(map: GridMap, edit: Edit, x: i32, y: i32, value: f64): void {
  if (edit === Edit.Free) {
    map.free.flip(x, y);
  } else if (edit === Edit.Cost) {
    map.costs[map.costPages.slotOf(x, y)] = value;
  } else if (edit === Edit.Kind) {
    map.kinds[map.kindPages.slotOf(x, y)] = value as i16;
  } else {
    map.barCount += (value === 0 ? 0 : 1) - (map.barsAt(x, y) === 0 ? 0 : 1);
    map.bars[map.barPages.slotOf(x, y)] = value as u8;
  }
}

function setLink(map: GridMap, from: i32, to: i32, cost: f64, undo: DoubleList | null): bool {
  const old = map.links.costOf(from, to);
  if (old === cost) return false;
  prepare(map, Edit.Link, xOf(from), yOf(from), xOf(from), yOf(from));
  prepare(map, Edit.Link, xOf(to), yOf(to), xOf(to), yOf(to));
  if (undo !== null) addEdit(undo, Edit.Link, from, to, old);
  map.claimLinks().set(from, to, cost);
  return true;
}

export function addEdit(edits: DoubleList, edit: Edit, first: i32, second: i32, value: f64): void {
  edits.push(edit as f64);
  edits.push(first as f64);
  edits.push(second as f64);
  edits.push(value);
}

/** Adds an edit of one cell, by making the last one longer if it can. Those before `first` undo something else. */
function addRun(edits: DoubleList, first: i32, edit: Edit, point: i32, value: f64): void {
  const items = edits.items;
  const last = edits.length - EDIT_SIZE;
  const continues = last >= first && items[last + 2] === ((point - 1) as f64);
  if (continues && items[last + 3] === value) items[last + 2] = point as f64;
  else addEdit(edits, edit, point, point, value);
}
