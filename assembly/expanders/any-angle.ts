import { dxOf, dyOf } from "../grid/direction";
import { pack, xOf, yOf } from "../grid/point";
import { isLineOpen, lineRule } from "../path/line";
import { Route } from "../path/route";
import { Expander } from "../search/expander";
import { Search } from "../search/search";
import { lowestBit } from "../target/integers";

/** Theta*: a neighbor that the node's parent can see is reached from there, in a straight line. */
class AnyAngleExpander extends Expander {
  expand(search: Search, node: i32): void {
    const space = search.space;
    const nodes = search.nodes;
    const cell = nodes.keys[node];
    const here = space.board.pointOf(cell);
    const parent = nodes.parents[node] < 0 ? node : nodes.parents[node];
    const anchor = space.board.pointOf(nodes.keys[parent]);
    for (let moves = space.movesFrom(cell); moves !== 0; moves &= moves - 1) {
      const direction = lowestBit(moves);
      const neighbor = cell + space.offset(direction);
      const x = xOf(here) + dxOf(direction);
      const y = yOf(here) + dyOf(direction);
      const dx = x - xOf(anchor);
      const dy = y - yOf(anchor);
      const direct = nodes.g[parent] + space.straight * Math.sqrt((dx * dx + dy * dy) as f64);
      // The line is the cheaper of the two ways, so if it is no gain, it need not be traced.
      const known = nodes.find(neighbor);
      if (known >= 0 && (nodes.isClosed(known) || nodes.g[known] <= direct)) continue;
      const visible = isLineOpen(space, anchor, pack(x, y), lineRule(space.rule), false);
      const g = visible ? direct : nodes.g[node] + space.length(direction);
      search.reach(visible ? parent : node, neighbor, x, y, g, direction);
    }
  }

  override connect(search: Search, _from: i32, to: i32, route: Route): void {
    route.lineTo(this.pointOf(search, to));
  }
}

export const anyAngle: Expander = new AnyAngleExpander();
