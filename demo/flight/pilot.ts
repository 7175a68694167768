import { Roadmap, type RoadmapPath, type Vector } from "gridleap/roadmap";
import type { Scenery, World } from "./world.js";

/** A moment of the flight. */
export interface FlightFrame extends Scenery {
  readonly drone: Vector;
  readonly target: Vector;
  readonly plan: RoadmapPath;
  readonly milliseconds: number;
}

/** The share of the longest side that the drone flies in a second. */
const PACE = 0.17;

/** Flies from target to target, and plans the way again before each move. */
export class Pilot {
  readonly roadmap: Roadmap;
  private drone: Vector;
  private target: Vector;
  private clock = 0;

  constructor(
    private readonly world: World,
    samples: number,
  ) {
    this.roadmap = new Roadmap(world.space, { samples });
    this.drone = world.start;
    this.target = world.hideFrom(this.drone);
  }

  fly(seconds: number): FlightFrame {
    const { world, roadmap, target } = this;
    const scenery = world.moveTo((this.clock += seconds));
    const { min, max } = world.bounds;
    const began = performance.now();
    const stride = PACE * seconds * Math.max(...max.map((high, axis) => high - min[axis]));
    const drone = (this.drone = roadmap.step(this.drone, target, stride));
    const frame = { ...scenery, drone, target, plan: roadmap.plan!, milliseconds: performance.now() - began };
    // Every hidden place may be sealed off, and one in plain sight can always be reached.
    if (frame.plan.status !== "found") this.target = world.inSightOf?.(drone) ?? world.hideFrom(drone);
    else if (drone.every((value, axis) => value === target[axis])) this.target = world.hideFrom(drone);
    return frame;
  }
}
