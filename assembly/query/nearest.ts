// The cells that are nearest to some goals in a straight line. Distances here are squared.
import { Board } from "../grid/board";
import { pack, xOf, yOf } from "../grid/point";
import { IntList } from "../int-list";
import { GoalLines } from "../search/goal-lines";
import { Search } from "../search/search";
import { greater, lesser } from "../target/integers";
import { Connection } from "./connection";

const NO_DISTANCE: i32 = 0x7ffffffe;

const rows = new GoalLines();
const columns = new GoalLines();

/**
 * Lists the free cells nearest to any goal, looking in growing rings up to `radius`, and returns their distance.
 * With a `connection`, only cells that it includes count. The list is empty if the rings settle nothing.
 */
export function listNearestFree(
  board: Board,
  goals: IntList,
  radius: i32,
  connection: Connection | null,
  found: IntList,
): i32 {
  let best = NO_DISTANCE;
  found.clear();
  for (let ring = 0; ring * ring <= best && ring < greater(board.width, board.height); ring++) {
    if (ring > radius) {
      found.clear();
      return NO_DISTANCE;
    }
    for (let i = 0; i < goals.length; i++) {
      const goalX = xOf(goals.items[i]);
      const goalY = yOf(goals.items[i]);
      for (let y = greater(goalY - ring, 0); y <= lesser(goalY + ring, board.height - 1); y++) {
        const dy = y - goalY;
        const isEdge = dy === ring || dy === -ring;
        const lastX = lesser(goalX + ring, board.width - 1);
        for (let x = isEdge ? greater(goalX - ring, 0) : goalX - ring; x <= lastX; x += isEdge ? 1 : 2 * ring) {
          const distance = (x - goalX) * (x - goalX) + dy * dy;
          if (x < 0 || distance > best || !board.isFree(x, y)) continue;
          if (connection !== null && !connection.includes(x, y)) continue;
          if (distance < best) found.clear();
          best = distance;
          found.push(pack(x, y));
        }
      }
    }
  }
  return best;
}

/** The node of a search that is nearest to any goal; among equals, the cheapest. -1 if it has none. */
export function nearestNode(search: Search, goals: IntList): i32 {
  const g = search.nodes.g;
  rows.assign(goals, false, 0, 0, false);
  columns.assign(goals, true, 0, 0, false);
  let nearest = -1;
  let best = NO_DISTANCE;
  for (let node = 0; node < search.nodes.count; node++) {
    const point = search.pointOf(node);
    const dx = columns.gapTo(xOf(point));
    const dy = rows.gapTo(yOf(point));
    if (dx * dx + dy * dy > best) continue;
    const distance = rows.nearest(yOf(point), xOf(point), best);
    if (distance > best || (distance === best && g[node] >= g[nearest])) continue;
    nearest = node;
    best = distance;
  }
  return nearest;
}
