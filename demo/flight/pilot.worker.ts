// Flies the drone. A plan that fails takes too long for the page's thread.
import type { Box, Vector } from "gridleap/roadmap";
import { serve } from "../page/remote.js";
import { Pilot, type FlightFrame } from "./pilot.js";
import { voxelWorld } from "./voxel-world.js";
import { yard } from "./yard.js";

/** What stays the same during a flight. */
export interface Airspace {
  readonly bounds: Box;
  readonly fixed: readonly Box[];
  readonly samples: readonly Vector[];
}

export type Cockpit = typeof cockpit;

let pilot: Pilot;

const cockpit = {
  async takeOff(voxelFile: File | undefined, samples: number): Promise<Airspace> {
    const world = voxelFile ? voxelWorld(await voxelFile.text()) : yard();
    pilot = new Pilot(world, samples);
    return { bounds: world.bounds, fixed: world.fixed, samples: pilot.roadmap.samples };
  },

  fly: (seconds: number): FlightFrame => pilot.fly(seconds),
};

serve(cockpit);
