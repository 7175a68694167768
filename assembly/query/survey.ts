// Questions that borrow a query's space, patch and engine without asking for a path.
import { xOf, yOf } from "../grid/point";
import { IntList } from "../int-list";
import { isLineOpen, lineRule } from "../path/line";
import { Method } from "./engine";
import { Query } from "./query";

/** Leaves every cell that costs at most `maxCost` to reach closed in the query's engine. */
export function floodWithin(query: Query, start: i32, maxCost: f64): void {
  const space = query.space;
  const engine = query.engine;
  query.patch.occupied.push(start);
  query.patch.build(space);
  if (space.board.agentSize > 1) query.patch.admitFreed(space);
  space.breakTies(false);
  engine.clear();
  if (space.board.isFree(xOf(start), yOf(start))) {
    engine.target.clear(space);
    engine.launch(Method.Dijkstra, null, query.request.tuning, start, space.toLimit(maxCost));
    engine.run(0x7fffffff);
  }
  query.patch.lift(space);
}

/** Whether a unit can go from each point to the next in a straight line, on the patched board. */
export function canFollow(query: Query, points: IntList, anyAngle: bool): bool {
  const space = query.space;
  const rule = anyAngle ? lineRule(space.rule) : space.rule;
  query.patch.build(space);
  let open = space.board.isFree(xOf(points.items[0]), yOf(points.items[0]));
  for (let i = 1; open && i < points.length; i++) {
    open = isLineOpen(space, points.items[i - 1], points.items[i], rule, false);
  }
  query.patch.lift(space);
  return open;
}
