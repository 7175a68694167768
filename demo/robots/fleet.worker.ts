// Moves the robots. Each new goal may take a flood of the map, too slow for the page's thread.
import type { Point } from "gridleap";
import type { Level } from "../maps/level.js";
import type { Stroke } from "../maps/stroke.js";
import { serve } from "../page/remote.js";
import { Fleet, type Tick } from "./fleet.js";

export type Dispatcher = typeof dispatcher;

let fleet: Fleet;

const dispatcher = {
  /** Gives the docks. */
  open: (level: Level, size: number): readonly Point[] => (fleet = new Fleet(level, size)).docks,
  paint: (stroke: Stroke): void => fleet.paint(stroke),
  tick: (): Tick => fleet.tick(),
};

serve(dispatcher);
