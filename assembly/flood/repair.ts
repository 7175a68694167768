// Ramalingam and Reps, "An Incremental Algorithm for a Generalization of the Shortest-Path Problem", 1996. After an
// edit, a place keeps its cost while any neighbor still gives it that. Those that lose theirs are flooded again from
// around them, and so are the edited places, in case something has become cheaper.
import { IntList } from "../collections/int-list";
import { Target } from "../goals/target";
import { Boxes } from "../map/boxes";
import { isLeap, opposite } from "../map/direction";
import { pack, xOf, yOf } from "../map/point";
import { Arcs } from "../view/arcs";
import { BY_LEAP, Flood, PARENTS, SEED } from "./flood";
import { isSupport } from "./parents";

/** Taking a place's cost away is several times the work of finding it, so past this share a new flood is quicker. */
const MOST_LOST_SHARE: f64 = 0.125;
const ALWAYS_REPAIRED: i32 = 64;

const suspects = new IntList();
const lost = new IntList();
const arcs = new Arcs();

/** Follows changes in these boxes, for a flood from the free places of a target. Returns false if it must begin again. */
export function repair(flood: Flood, target: Target, changed: Boxes): bool {
  const most = flood.expanded * MOST_LOST_SHARE + ALWAYS_REPAIRED;
  suspects.clear();
  lost.clear();
  for (let box = 0; box < changed.count; box++) {
    for (let y = changed.top(box); y <= changed.bottom(box); y++) {
      for (let x = changed.left(box); x <= changed.right(box); x++) {
        if (flood.gAt(pack(x, y)) < Infinity) suspects.push(pack(x, y));
      }
    }
  }
  while (suspects.length > 0) {
    reassess(flood, suspects.pop());
    if (lost.length > most) return false;
  }
  flood.rewind();
  for (let i = 0; i < lost.length; i++) {
    arcs.list(flood.view, lost.items[i], !flood.backward);
    for (let arc = 0; arc < arcs.count; arc++) flood.requeue(arcs.point(arc));
  }
  for (let box = 0; box < changed.count; box++) {
    for (let y = changed.top(box); y <= changed.bottom(box); y++) {
      for (let x = changed.left(box); x <= changed.right(box); x++) {
        if (target.contains(x, y) && flood.view.board.isFree(x, y)) flood.seed(pack(x, y));
        else flood.requeue(pack(x, y));
      }
    }
  }
  return true;
}

function reassess(flood: Flood, point: i32): void {
  const values = flood.values;
  const slot = values.slotAt(xOf(point), yOf(point));
  const state: i32 = values.states[slot];
  const isFree = flood.view.isFree(point);
  flood.view.map.work++;
  if (values.g[slot] === Infinity || (isFree && (state & SEED) !== 0)) return;
  let parents = 0;
  arcs.list(flood.view, point, !flood.backward);
  for (let arc = 0; arc < arcs.count && isFree; arc++) {
    if (isSupport(flood, point, arcs, arc)) parents |= isLeap(arcs.heading(arc)) ? BY_LEAP : 1 << arcs.heading(arc);
  }
  values.states[slot] = (parents === 0 ? 0 : (state & ~PARENTS) | parents) as i16;
  if (parents !== 0) return;
  values.g[slot] = Infinity;
  lost.push(point);
  arcs.list(flood.view, point, flood.backward);
  for (let arc = 0; arc < arcs.count; arc++) {
    const child = arcs.point(arc);
    const bit = isLeap(arcs.heading(arc)) ? BY_LEAP : 1 << opposite(arcs.heading(arc));
    if ((flood.stateAt(child) & bit) !== 0) suspects.push(child);
  }
}
