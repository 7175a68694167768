import { DoubleList } from "../collections/double-list";
import { xOf, yOf } from "../map/point";
import { Engine } from "../search/engine";
import { Search } from "../search/search";

/** A listed node: its point, g, h, and its parent's point or -1. */
export const NODE_FIELDS: i32 = 4;

/** Adds the closed nodes of a search, or the open ones with the next to be expanded first. */
export function listNodes(engine: Engine, closed: bool, list: DoubleList): void {
  const meeting = engine.meeting;
  const backwardFirst = meeting !== null && meeting.nextSide() === meeting.backward;
  if (meeting !== null && backwardFirst) addAll(meeting.backward, closed, list);
  addAll(engine.forward, closed, list);
  if (meeting !== null && !backwardFirst) addAll(meeting.backward, closed, list);
}

function addAll(search: Search, closed: bool, list: DoubleList): void {
  const nodes = search.nodes;
  const first = !closed && search.next >= 0 && !nodes.isClosed(search.next) ? search.next : -1;
  if (first >= 0) add(search, first, list);
  for (let node = 0; node < nodes.count; node++) {
    if (node !== first && nodes.isClosed(node) === closed && search.isLive(node)) add(search, node, list);
  }
}

function add(search: Search, node: i32, list: DoubleList): void {
  const point = search.nodes.points[node];
  const parent = search.nodes.parents[node];
  list.push(point as f64);
  list.push(search.pace.toCost(search.nodes.g[node]));
  list.push(search.pace.toCost(search.estimate(xOf(point), yOf(point))));
  list.push((parent < 0 ? -1 : search.nodes.points[parent]) as f64);
}
