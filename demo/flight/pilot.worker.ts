// Plans the drone's way again before each of its moves.
import { Roadmap, type Box, type RoadmapPath, type Vector } from "gridleap/roadmap";
import { serve } from "../page/remote.js";
import { voxelWorld } from "./voxel-world.js";
import type { Scenery, World } from "./world.js";
import { yard } from "./yard.js";

/** What stays the same during a flight. */
export interface Airspace {
  readonly bounds: Box;
  readonly fixed: readonly Box[];
  readonly samples: readonly Vector[];
}

/** A moment of the flight. */
export interface FlightFrame extends Scenery {
  readonly drone: Vector;
  readonly target: Vector;
  readonly plan: RoadmapPath;
  readonly milliseconds: number;
}

export type Pilot = typeof pilot;

/** The share of the longest side that the drone flies in a second. */
const PACE = 0.17;

let world: World;
let roadmap: Roadmap;
let drone: Vector;
let target: Vector;
let clock = 0;

const pilot = {
  async takeOff(voxelFile: File | undefined, samples: number): Promise<Airspace> {
    world = voxelFile ? voxelWorld(await voxelFile.text()) : yard();
    roadmap = new Roadmap(world.space, { samples });
    drone = world.start;
    target = world.hideFrom(drone);
    return { bounds: world.bounds, fixed: world.fixed, samples: roadmap.samples };
  },

  fly(seconds: number): FlightFrame {
    const scenery = world.moveTo((clock += seconds));
    const { min, max } = world.bounds;
    const began = performance.now();
    drone = roadmap.step(drone, target, PACE * seconds * Math.max(...max.map((high, axis) => high - min[axis])));
    const frame = { ...scenery, drone, target, plan: roadmap.plan!, milliseconds: performance.now() - began };
    const hasArrived = drone.every((value, axis) => value === target[axis]);
    if (hasArrived || frame.plan.status !== "found") target = world.hideFrom(drone);
    return frame;
  },
};

serve(pilot);
