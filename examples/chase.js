// A drone chases a target that circles among moving obstacles, planning again before every step.
//   node examples/chase.js
import { Roadmap, shapeSpace } from "gridleap/roadmap";

const SPEED = 1.5;

const wall = { min: [48, 0, 0], max: [52, 80, 40] };
const spheres = [0, 1, 2, 3].map(() => ({ center: [0, 0, 0], radius: 7 }));
const space = shapeSpace({ min: [0, 0, 0], max: [100, 100, 40], boxes: [wall], spheres });

/** Puts the obstacles where they are at this tick, and gives the target's position. */
function moveWorld(tick) {
  // The wall slides to and fro, closing the gap at one end as it opens the other.
  wall.min[1] = 10 + 10 * Math.sin(tick / 25);
  wall.max[1] = wall.min[1] + 80;
  spheres.forEach((sphere, i) => {
    sphere.center = [[20, 35, 62, 72][i], 50 + 40 * Math.sin(tick / 40 + 2 * i), 20];
  });
  return [88 + 6 * Math.cos(tick / 10), 50 + 25 * Math.sin(tick / 30), 20 + 8 * Math.sin(tick / 10)];
}

let target = moveWorld(0);
const roadmap = new Roadmap(space);
let drone = [5, 50, 20];
let collisions = 0;
let tick = 0;
/** Each move, with the obstacles as they were when it was made: all that is needed to replay the chase. */
export const flight = [];
const gap = () => Math.hypot(...drone.map((value, axis) => value - target[axis]));

while (gap() > 0 && tick < 500) {
  target = moveWorld(++tick);
  const next = roadmap.step(drone, target, SPEED);
  if (roadmap.plan.status !== "found") console.log(`tick ${tick}: waiting, because ${roadmap.plan.reason}`);
  if (!space.isFree(next) || (space.isFree(drone) && !space.isSegmentFree(drone, next))) collisions++;
  flight.push(structuredClone({ from: drone, to: next, target, wall, spheres }));
  drone = next;
  if (tick % 10 === 0) console.log(`tick ${tick}: at ${drone.map(Math.round).join(", ")}, ${gap().toFixed(1)} away`);
}
console.log(`${gap() === 0 ? "caught" : "lost"} the target after ${tick} ticks, and flew into ${collisions} obstacles`);
