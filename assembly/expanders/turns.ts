// Searches in which a change of direction costs something. A node is a place and the bearing that entered it.
import { LINK, NOWHERE } from "../map/direction";
import { Expander } from "../search/expander";
import { Search } from "../search/search";
import { Arcs } from "../view/arcs";
import { NEAR_TIE } from "../view/precision";

/** The eight bearings, and NOWHERE for the start and the far end of a link, from where no step is a turn. */
const STATES: i32 = 9;

const arcs = new Arcs();

/** Every arc at its cost, and `search.turnCost` more for a turn. */
export class TurnExpander extends Expander {
  expand(search: Search, node: i32): void {
    const view = search.view;
    const key = search.nodes.keys[node];
    const bearing = key % STATES;
    const g = search.nodes.g[node];
    // Another way into this place may have offered every turn already, for less.
    const rival = this.cheapestClosed(search, key - bearing, node);
    if (rival + search.turnCost <= g) return;
    const goesOnlyStraight = rival <= g && bearing !== NOWHERE;
    const point = search.nodes.points[node];
    arcs.list(view, point, false);
    for (let arc = 0; arc < arcs.count; arc++) {
      const heading = arcs.heading(arc);
      const onward = heading === LINK ? NOWHERE : view.layout.bearing(point, heading & 7);
      if (goesOnlyStraight && onward !== bearing) continue;
      const cost = this.arcCost(search, point, arc);
      if (cost === Infinity) continue;
      const turn = onward === bearing || onward === NOWHERE || bearing === NOWHERE ? 0 : search.turnCost;
      const to = arcs.point(arc);
      const firstKey = view.board.cellOf(to) * STATES;
      const total = g + cost + turn;
      if (!this.isOutdone(search, firstKey, total)) search.reach(node, firstKey + onward, to, total, heading);
    }
  }

  override keyCount(search: Search): i32 {
    return search.view.board.cellCount * STATES;
  }

  override seed(search: Search, point: i32): void {
    search.reach(-1, search.view.board.cellOf(point) * STATES + NOWHERE, point, 0, NOWHERE);
  }

  override goalKey(_search: Search): i32 {
    return -1;
  }

  /** Infinity for an arc that is not to be taken. */
  protected arcCost(search: Search, _from: i32, arc: i32): f64 {
    return search.pace.arcCost(arcs, arc);
  }

  /** Whether a known way into a place can afford to turn there, and still cost no more. */
  // @inline
  private isOutdone(search: Search, firstKey: i32, g: f64): bool {
    const nodes = search.nodes;
    for (let key = firstKey; key < firstKey + STATES; key++) {
      const node = nodes.find(key);
      if (node >= 0 && nodes.g[node] + search.turnCost <= g && search.isLive(node)) return true;
    }
    return false;
  }

  private cheapestClosed(search: Search, firstKey: i32, except: i32): f64 {
    const nodes = search.nodes;
    let least: f64 = Infinity;
    for (let key = firstKey; key < firstKey + STATES; key++) {
      const node = nodes.find(key);
      if (node >= 0 && node !== except && nodes.isClosed(node) && nodes.g[node] < least) least = nodes.g[node];
    }
    return least;
  }
}

export const turns: Expander = new TurnExpander();

/** Only the arcs that lie on some cheapest path, as a finished search from the target's side knows them. Each costs 1. */
export class CheapestArcs extends TurnExpander {
  constructor(private readonly backward: Search) {
    super();
  }

  protected override arcCost(search: Search, from: i32, arc: i32): f64 {
    const nodes = this.backward.nodes;
    const here = nodes.find(search.view.board.cellOf(from));
    const there = nodes.find(search.view.board.cellOf(arcs.point(arc)));
    if (here < 0 || there < 0) return Infinity;
    return nodes.g[there] + this.backward.pace.arcCost(arcs, arc) <= nodes.g[here] * (1 + NEAR_TIE) ? 1 : Infinity;
  }
}
