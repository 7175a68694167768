import { NOWHERE, dxOf, dyOf } from "../grid/direction";
import { xOf, yOf } from "../grid/point";
import { Expander } from "../search/expander";
import { Search } from "../search/search";
import { lowestBit } from "../target/integers";

// As a share of the path's cost: well above what its sum loses to rounding, and far below any real difference.
const TURN_SHARE: f64 = 1.0 / 4398046511104;

/**
 * Finds the fewest turns among paths that cost no more than the search's limit, which is known to be the least.
 * A node is a cell and the direction that entered it, and each turn costs a sliver.
 */
class TurnExpander extends Expander {
  expand(search: Search, node: i32): void {
    const space = search.space;
    const cell = search.nodes.keys[node] >> 3;
    const heading = search.nodes.heading(node);
    const point = space.board.pointOf(cell);
    const g = search.nodes.g[node];
    const turned = heading === NOWHERE ? g : g + search.limit * TURN_SHARE;
    for (let moves = space.movesFrom(cell); moves !== 0; moves &= moves - 1) {
      const direction = lowestBit(moves);
      const neighbor = cell + space.offset(direction);
      const total = (direction === heading ? g : turned) + space.stepCost(direction, neighbor);
      const x = xOf(point) + dxOf(direction);
      search.reach(node, (neighbor << 3) | direction, x, yOf(point) + dyOf(direction), total, direction);
    }
  }

  override keyCount(search: Search): i32 {
    return search.space.board.cellCount << 3;
  }

  override seed(search: Search, point: i32): void {
    search.reach(-1, search.space.board.cellAt(xOf(point), yOf(point)) << 3, xOf(point), yOf(point), 0, NOWHERE);
  }

  override goalKey(_search: Search): i32 {
    return -1;
  }

  override pointOf(search: Search, node: i32): i32 {
    return search.space.board.pointOf(search.nodes.keys[node] >> 3);
  }
}

export const turns: Expander = new TurnExpander();

/** The limit for a search for fewest turns, given a path's g-value and its number of turns. */
export function turnLimit(g: f64, turnCount: i32): f64 {
  return g * (1 + TURN_SHARE * (turnCount + 64)) + 1e-6;
}
