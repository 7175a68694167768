import { dxOf, dyOf } from "../grid/direction";
import { xOf, yOf } from "../grid/point";
import { Expander } from "../search/expander";
import { Search } from "../search/search";
import { lowestBit } from "../target/integers";

/** Offers the neighbors of a node's cell in a set of directions. A backward step pays for the cell that it leaves. */
// @inline
export function reachNeighbors(search: Search, node: i32, moves: i32): void {
  const space = search.space;
  const stride = space.board.stride;
  const cell = search.nodes.keys[node];
  const g = search.nodes.g[node];
  const y = space.board.rowOf(cell);
  const x = cell - y * stride;
  for (; moves !== 0; moves &= moves - 1) {
    const direction = lowestBit(moves);
    const dx = dxOf(direction);
    const dy = dyOf(direction);
    const neighbor = cell + dy * stride + dx;
    const cost = space.stepCost(direction, search.backward ? cell : neighbor);
    search.reach(node, neighbor, x + dx, y + dy, g + cost, direction);
  }
}

/** Every legal step. */
class NeighborExpander extends Expander {
  expand(search: Search, node: i32): void {
    const cell = search.nodes.keys[node];
    reachNeighbors(search, node, search.backward ? search.space.movesInto(cell) : search.space.movesFrom(cell));
  }
}

export const neighbors: Expander = new NeighborExpander();

/** Every legal step, each counted as one. */
class StepExpander extends Expander {
  expand(search: Search, node: i32): void {
    const space = search.space;
    const cell = search.nodes.keys[node];
    const point = space.board.pointOf(cell);
    const g = search.nodes.g[node] + space.straight;
    for (let moves = space.movesFrom(cell); moves !== 0; moves &= moves - 1) {
      const direction = lowestBit(moves);
      const neighbor = cell + space.offset(direction);
      search.reach(node, neighbor, xOf(point) + dxOf(direction), yOf(point) + dyOf(direction), g, direction);
    }
  }
}

export const steps: Expander = new StepExpander();
