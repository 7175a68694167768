import { NOWHERE } from "../grid/direction";
import { xOf, yOf } from "../grid/point";
import { Route } from "../path/route";
import { Search } from "./search";

/**
 * Where a search may step next. An expander keeps no state of a query, so one serves any number of searches.
 * Unless it says otherwise, a node's key is its cell's number.
 */
export abstract class Expander {
  /** Calls `search.reach` for each successor. */
  abstract expand(search: Search, node: i32): void;

  keyCount(search: Search): i32 {
    return search.space.board.cellCount;
  }

  /** Opens the node that a search starts from. */
  seed(search: Search, point: i32): void {
    const x = xOf(point);
    const y = yOf(point);
    search.reach(-1, search.space.board.cellAt(x, y), x, y, 0, NOWHERE);
  }

  /** The key of the one goal, or -1 if several keys may stand for it. */
  goalKey(search: Search): i32 {
    return search.space.board.cellAt(search.target.x, search.target.y);
  }

  pointOf(search: Search, node: i32): i32 {
    return search.space.board.pointOf(search.nodes.keys[node]);
  }

  /** Extends a route from one node to another: its child, or in a backward search its parent. */
  connect(search: Search, _from: i32, to: i32, route: Route): void {
    route.bendTo(this.pointOf(search, to));
  }
}
