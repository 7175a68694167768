// Moves the crowd. On a large map a new target means a flood of a million cells, too slow for the page's thread.
import type { Point } from "gridleap";
import type { Level } from "../maps/level.js";
import { serve } from "../page/remote.js";
import { Crowd } from "./crowd.js";

export interface CrowdFrame {
  readonly units: Float32Array;
  readonly target: Point;
  readonly milliseconds: number;
}

export type Herder = typeof herder;

let crowd: Crowd;

const herder = {
  gather(level: Level, size: number): void {
    crowd = new Crowd(level, size);
  },

  advance(pointer: Point, seconds: number): CrowdFrame {
    const began = performance.now();
    const target = crowd.retarget(pointer);
    return { target, units: crowd.advance(seconds), milliseconds: performance.now() - began };
  },
};

serve(herder);
