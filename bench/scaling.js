// Whether cost follows the work, and not the size of the map.
import { Grid, Pathfinder } from "gridleap";
import { race } from "./support/measure.js";
import { atMost, printRatios, printTable } from "./support/report.js";

// Calls this short are timed in batches.
const BATCH = 100;
const batch = (work) => () => {
  for (let i = 0; i < BATCH; i++) work(i);
};

function openGround(side) {
  const grid = new Grid(side, side);
  const middle = side / 2;
  return { grid, middle, start: { x: middle - 5, y: middle - 1 }, goal: { x: middle + 5, y: middle + 2 } };
}

/** The edit puts a wall in the way, or takes it out again. */
function editAndQuery(side) {
  const { grid, middle, start, goal } = openGround(side);
  const finder = new Pathfinder(grid);
  return batch((i) => {
    grid.setBlocked(middle, middle + 2, i % 2 === 0);
    finder.findPath(start, goal);
  });
}

const small = openGround(512);
const reused = new Pathfinder(small.grid);
const walled = openGround(512);
walled.grid.fill({ x: 400, y: 400, width: 3, height: 3 }, Infinity);
walled.grid.setBlocked(401, 401, false);
const dijkstra = new Pathfinder(walled.grid, { algorithm: "dijkstra" });

const times = race({
  "edit and ten-cell query, 64 × 64": editAndQuery(64),
  "edit and ten-cell query, 4096 × 4096": editAndQuery(4096),
  "ten-cell query, reused finder": batch(() => reused.findPath(small.start, small.goal)),
  "ten-cell query, new finder": batch(() => new Pathfinder(small.grid).findPath(small.start, small.goal)),
  "walled-off goal, 512 × 512": batch(() => dijkstra.findPath({ x: 0, y: 0 }, { x: 401, y: 401 })),
  "flood, 512 × 512": () => void dijkstra.findPath({ x: 0, y: 0 }, { x: 511, y: 511 }),
});
const rows = Object.entries(times).map(([name, time]) => [
  name,
  (1000 * time) / (name.startsWith("flood") ? 1 : BATCH),
]);
const [onSmall, onLarge, withReused, withNew, walledOff, flood] = rows.map(([, time]) => time);
printTable("Microseconds", ["work", "time"], rows);
printRatios([
  atMost("4096 × 4096 over 64 × 64", onLarge / onSmall, 5),
  atMost("new finder over reused", withNew / withReused, 2),
  atMost("walled-off goal over flood", walledOff / flood, 1 / 50),
]);
