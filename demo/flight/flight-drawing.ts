import type { Vector } from "gridleap/roadmap";
import { css, mix, rampColor, rgb, type Palette } from "../stage/palette.js";
import type { Lens } from "./orbit.js";
import type { FlightFrame } from "./pilot.js";
import type { Airspace } from "./pilot.worker.js";
import { Solids } from "./solids.js";

/** A flight as the page keeps it. */
export interface Flight {
  readonly airspace: Airspace;
  /** Where the drone has been, the latest last. */
  readonly trail: Vector[];
  frame: FlightFrame;
}

const FLOOR_SQUARES = 12;

export function drawFlight(context: CanvasRenderingContext2D, lens: Lens, palette: Palette, flight: Flight): void {
  const { airspace, frame, trail } = flight;
  const { min, max } = airspace.bounds;
  const unit = Math.max(...max.map((high, axis) => high - min[axis])) / 100;
  const solids = new Solids(context, lens);
  const route = [frame.drone, ...frame.plan.waypoints.slice(1)];
  drawFloor(context, solids, palette, flight, route);

  for (const box of airspace.fixed) {
    const height = (box.min[2] - min[2]) / (max[2] - min[2]);
    solids.box(box, mix(rampColor(palette, 0.22 + 0.6 * height), rgb(palette.floor), 0.2), 0.88);
  }
  for (const box of frame.boxes) solids.box(box, rampColor(palette, 0.5), 0.55);
  for (const sphere of frame.spheres) solids.ball(sphere, rampColor(palette, 0.76));
  const speck = css(rampColor(palette, 0), 0.6);
  for (const sample of airspace.samples) {
    if (sample.every((value, axis) => value >= min[axis] && value <= max[axis])) solids.speck(sample, speck);
  }
  trail
    .slice(1)
    .forEach((point, i) => solids.line(trail[i], point, unit, palette.start, (3.5 * (i + 1)) / trail.length));
  route.slice(1).forEach((point, i) => solids.line(route[i], point, unit, palette.path, 3));
  solids.draw();

  // The route and its ends stay in sight behind obstacles.
  solids.trace(route);
  context.strokeStyle = `${palette.path}80`;
  context.lineWidth = 1.5;
  context.stroke();
  for (const [point, color] of [
    [frame.target, palette.goal],
    [frame.drone, palette.start],
  ] as const) {
    const { x, y } = lens.project(point);
    for (const [radius, fill] of [
      [15, `${color}38`],
      [9, palette.halo],
      [7, color],
    ] as const) {
      context.beginPath();
      context.arc(x, y, radius, 0, 2 * Math.PI);
      context.fillStyle = fill;
      context.fill();
    }
  }
}

/** The floor with its shadows, which show how high things are. */
function drawFloor(
  context: CanvasRenderingContext2D,
  solids: Solids,
  palette: Palette,
  { airspace, frame }: Flight,
  route: Vector[],
): void {
  const [left, front, bottom] = airspace.bounds.min;
  const [right, back] = airspace.bounds.max;
  const below = ([x, y]: Vector): Vector => [x, y, bottom];
  const stroke = (points: Vector[], color: string, width = 1): void => {
    solids.trace(points);
    context.strokeStyle = color;
    context.lineWidth = width;
    context.stroke();
  };
  stroke(
    [
      [left, front],
      [right, front],
      [right, back],
      [left, back],
      [left, front],
    ].map(below),
    palette.edge,
    2,
  );
  context.fillStyle = palette.floor;
  context.fill();
  const pitch = Math.max(right - left, back - front) / FLOOR_SQUARES;
  for (let x = left + pitch; x < right; x += pitch) stroke([below([x, front]), below([x, back])], palette.lattice);
  for (let y = front + pitch; y < back; y += pitch) stroke([below([left, y]), below([right, y])], palette.lattice);

  context.fillStyle = "#0a0d1830";
  for (const { center, radius } of frame.spheres) {
    const angles = Array.from({ length: 32 }, (_, i) => (i * Math.PI) / 16);
    solids.trace(
      angles.map((angle) => below([center[0] + radius * Math.cos(angle), center[1] + radius * Math.sin(angle)])),
    );
    context.fill();
  }
  stroke(route.map(below), `${palette.path}30`, 2);
  stroke([frame.drone, below(frame.drone)], `${palette.start}90`);
  stroke([frame.target, below(frame.target)], `${palette.goal}90`);
}
