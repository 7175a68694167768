import { xOf, yOf } from "../grid/point";
import { Search } from "../search/search";
import { Doubles, newDoubles } from "../target/arrays";
import { Engine } from "./engine";

/** A listed node: its point, g, h, and its parent's point or -1. */
export const NODE_FIELDS: i32 = 4;

/** Copies nodes out of a search, for callers that want to see them. */
export class Listing {
  readonly values: Doubles;
  count: i32 = 0;

  constructor(capacity: i32) {
    this.values = newDoubles(NODE_FIELDS * capacity);
  }

  /** The closed nodes, or the open ones with the next to be expanded first. */
  static of(engine: Engine, closed: bool): Listing {
    const listing = new Listing(engine.nodeCount());
    const meeting = engine.meeting;
    const backwardFirst = meeting !== null && meeting.nextSide() === meeting.backward;
    if (meeting !== null && backwardFirst) listing.addAll(meeting.backward, closed);
    listing.addAll(engine.forward, closed);
    if (meeting !== null && !backwardFirst) listing.addAll(meeting.backward, closed);
    return listing;
  }

  private addAll(search: Search, closed: bool): void {
    const nodes = search.nodes;
    const first = !closed && search.next >= 0 && !nodes.isClosed(search.next) ? search.next : -1;
    if (first >= 0) this.add(search, first);
    for (let node = 0; node < nodes.count; node++) {
      if (node !== first && nodes.isClosed(node) === closed && search.frontier.isLive(node)) this.add(search, node);
    }
  }

  private add(search: Search, node: i32): void {
    const point = search.pointOf(node);
    const parent = search.nodes.parents[node];
    const place = NODE_FIELDS * this.count++;
    this.values[place] = point;
    this.values[place + 1] = search.space.toCost(search.nodes.g[node]);
    this.values[place + 2] = search.space.toCost(search.estimate(xOf(point), yOf(point)));
    this.values[place + 3] = parent < 0 ? -1 : search.pointOf(parent);
  }
}
