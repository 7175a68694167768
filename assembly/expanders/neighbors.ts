import { NOWHERE, dxOf, dyOf, isDiagonal } from "../map/direction";
import { pack, xOf, yOf } from "../map/point";
import { lowestBit } from "../platform/integers";
import { Expander } from "../search/expander";
import { Search } from "../search/search";
import { Arcs } from "../view/arcs";
import { onwardMoves } from "../view/onward";

const arcs = new Arcs();

/** Offers the neighbors of a node's place in a set of directions. A backward step pays for the place that it leaves. */
// @inline
export function reachNeighbors(search: Search, node: i32, x: i32, y: i32, moves: i32): void {
  const view = search.view;
  const pace = search.pace;
  const stride = view.board.stride;
  const cell = y * stride + x;
  const g = search.nodes.g[node];
  const straight = pace.straight;
  const diagonal = pace.diagonal;
  for (; moves !== 0; moves &= moves - 1) {
    const direction = lowestBit(moves);
    const dx = dxOf(direction);
    const dy = dyOf(direction);
    const neighbor = cell + dy * stride + dx;
    const cost = (isDiagonal(direction) ? diagonal : straight) * pace.priceOf(view, search.backward ? cell : neighbor);
    search.reach(node, neighbor, x + dx, y + dy, g + cost, direction);
  }
}

/** Offers the far ends of the links at a node's place, and the places across an edge. */
export function reachLeaps(search: Search, node: i32, x: i32, y: i32): void {
  arcs.listLeaps(search.view, pack(x, y), search.backward);
  for (let arc = 0; arc < arcs.count; arc++) {
    const point = arcs.point(arc);
    const g = search.nodes.g[node] + search.pace.arcCost(arcs, arc);
    search.reach(node, search.view.board.cellOf(point), xOf(point), yOf(point), g, arcs.heading(arc));
  }
}

/** Every arc. */
class NeighborExpander extends Expander {
  expand(search: Search, node: i32): void {
    const view = search.view;
    const cell = search.nodes.keys[node];
    const y = view.board.rowOf(cell);
    const x = cell - y * view.board.stride;
    view.reveal(x, y);
    const heading = search.nodes.heading(node);
    const backward = search.backward;
    const moves = heading < NOWHERE ? onwardMoves(view, cell, heading, backward) : view.movesAt(cell, backward);
    reachNeighbors(search, node, x, y, moves);
    if (view.hasLeaps(cell)) reachLeaps(search, node, x, y);
  }
}

export const neighbors: Expander = new NeighborExpander();

/** Every arc, each counted as one step. */
class StepExpander extends Expander {
  expand(search: Search, node: i32): void {
    const view = search.view;
    const g = search.nodes.g[node] + search.pace.usualStep;
    const cell = search.nodes.keys[node];
    const here = view.board.pointOf(cell);
    view.reveal(xOf(here), yOf(here));
    for (let moves = view.movesAt(cell, false); moves !== 0; moves &= moves - 1) {
      const direction = lowestBit(moves);
      search.reach(
        node,
        cell + view.offset(direction),
        xOf(here) + dxOf(direction),
        yOf(here) + dyOf(direction),
        g,
        direction,
      );
    }
    if (!view.hasLeaps(cell)) return;
    arcs.listLeaps(view, here, false);
    for (let arc = 0; arc < arcs.count; arc++) {
      const point = arcs.point(arc);
      search.reach(node, view.board.cellOf(point), xOf(point), yOf(point), g, arcs.heading(arc));
    }
  }
}

export const steps: Expander = new StepExpander();
