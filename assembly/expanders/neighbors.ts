import { NOWHERE } from "../map/direction";
import { POINT_STEPS, xOf, yOf } from "../map/point";
import { lowestBit } from "../platform/integers";
import { Expander } from "../search/expander";
import { Search } from "../search/search";
import { Arcs } from "../view/arcs";
import { onwardMoves } from "../view/onward";

const arcs = new Arcs();

/** Offers the neighbors of a node's place in a set of directions. A backward step pays for the place that it leaves. */
// @inline
export function reachNeighbors(search: Search, node: i32, moves: i32): void {
  const view = search.view;
  const pace = search.pace;
  const cell = search.nodes.keys[node];
  const point = search.nodes.points[node];
  const g = search.nodes.g[node];
  for (; moves !== 0; moves &= moves - 1) {
    const direction = lowestBit(moves);
    const neighbor = cell + view.offset(direction);
    let cost = pace.length(direction);
    if (pace.isWeighted) cost *= pace.priceOf(view, search.backward ? cell : neighbor);
    search.reach(node, neighbor, point + POINT_STEPS[direction], g + cost, direction);
  }
}

/** Offers the far ends of the links at a node's place, and the places across an edge. */
export function reachLeaps(search: Search, node: i32): void {
  arcs.listLeaps(search.view, search.nodes.points[node], search.backward);
  for (let arc = 0; arc < arcs.count; arc++) {
    const point = arcs.point(arc);
    const g = search.nodes.g[node] + search.pace.arcCost(arcs, arc);
    search.reach(node, search.view.board.cellOf(point), point, g, arcs.heading(arc));
  }
}

/** Every arc. */
class NeighborExpander extends Expander {
  expand(search: Search, node: i32): void {
    const view = search.view;
    const cell = search.nodes.keys[node];
    view.reveal(xOf(search.nodes.points[node]), yOf(search.nodes.points[node]));
    const heading = search.nodes.heading(node);
    const backward = search.backward;
    const moves = heading < NOWHERE ? onwardMoves(view, cell, heading, backward) : view.movesAt(cell, backward);
    reachNeighbors(search, node, moves);
    if (view.hasLeaps(cell)) reachLeaps(search, node);
  }
}

export const neighbors: Expander = new NeighborExpander();

/** Every arc, each counted as one step. */
class StepExpander extends Expander {
  expand(search: Search, node: i32): void {
    const view = search.view;
    const g = search.nodes.g[node] + search.pace.usualStep;
    const cell = search.nodes.keys[node];
    const here = search.nodes.points[node];
    view.reveal(xOf(here), yOf(here));
    for (let moves = view.movesAt(cell, false); moves !== 0; moves &= moves - 1) {
      const direction = lowestBit(moves);
      search.reach(node, cell + view.offset(direction), here + POINT_STEPS[direction], g, direction);
    }
    if (!view.hasLeaps(cell)) return;
    arcs.listLeaps(view, here, false);
    for (let arc = 0; arc < arcs.count; arc++) {
      const point = arcs.point(arc);
      search.reach(node, view.board.cellOf(point), point, g, arcs.heading(arc));
    }
  }
}

export const steps: Expander = new StepExpander();
