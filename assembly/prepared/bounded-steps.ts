import { reachNeighbors } from "../expanders/neighbors";
import { NOWHERE } from "../grid/direction";
import { Space } from "../grid/space";
import { Search } from "../search/search";
import { GoalBounds } from "./goal-bounds";
import { Index } from "./index-base";

/** A* with goal bounds. Canonical boxes go with successors in canonical order. */
export class BoundedSteps extends Index {
  constructor(
    space: Space,
    readonly bounds: GoalBounds,
    private readonly canonical: bool,
  ) {
    super(space);
  }

  expand(search: Search, node: i32): void {
    const cell = search.nodes.keys[node];
    const moves = this.space.canonicalMoves(cell, this.canonical ? search.nodes.heading(node) : NOWHERE);
    reachNeighbors(search, node, this.bounds.toward(cell, moves, search.target.x, search.target.y));
  }

  bytes(): f64 {
    return this.bounds.bytes();
  }
}
