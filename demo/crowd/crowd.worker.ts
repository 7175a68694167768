// Moves the crowd. On a large map a new target means a flood of a million cells, too slow for the page's thread.
import type { Point } from "gridleap";
import type { Level } from "../maps/level.js";
import type { Stroke } from "../maps/stroke.js";
import { serve } from "../page/remote.js";
import { Crowd } from "./crowd.js";

export interface CrowdFrame {
  readonly units: Float32Array;
  readonly target: Point;
  /** How many units have no way there. */
  readonly stranded: number;
  /** The field, when it has changed. */
  readonly shades: Uint8Array | undefined;
  readonly milliseconds: number;
}

export type Herder = typeof herder;

/** The field is read cell by cell, which on larger maps would hold up the crowd. */
const MOST_SHADED_CELLS = 100_000;

let crowd: Crowd;
let isShaded = false;
let lastTarget: Point | undefined;

const herder = {
  gather(level: Level, size: number): void {
    crowd = new Crowd(level, size);
    isShaded = level.costs.length <= MOST_SHADED_CELLS;
    lastTarget = undefined;
  },

  paint(stroke: Stroke): void {
    crowd.paint(stroke);
    lastTarget = undefined;
  },

  advance(pointer: Point, seconds: number): CrowdFrame {
    const began = performance.now();
    const target = crowd.retarget(pointer);
    const units = crowd.advance(seconds);
    const milliseconds = performance.now() - began;
    const hasMoved = target.x !== lastTarget?.x || target.y !== lastTarget.y;
    lastTarget = target;
    const { stranded } = crowd;
    return { target, units, stranded, milliseconds, shades: isShaded && hasMoved ? crowd.shades() : undefined };
  },
};

serve(herder);
