import type { Point } from "gridleap";
import type { MapSource } from "../files/source.js";
import type { Level, Recipe } from "../maps/level.js";
import { farEnds } from "../maps/regions.js";
import type { Side } from "./side.js";

export const VIEW_NAMES = ["compare", "race", "crowd", "robots", "flight"] as const;
export type ViewName = (typeof VIEW_NAMES)[number];

export const HOVER_MODES = ["off", "paths", "bounds"] as const;
export type HoverMode = (typeof HOVER_MODES)[number];

export const LAYOUTS = ["square", "odd-r"] as const;
export type Layout = (typeof LAYOUTS)[number];

/** The numbers on offer. */
export const COUNTS = { units: [500, 3000, 10_000], robots: [50, 250, 800], samples: [300, 1200, 5000] };
export type CountName = keyof typeof COUNTS;

/** Two cells with a link each way. Both are the same cell until the second has been placed. */
export type Portal = readonly [Point, Point];

/** The part of the map in sight. At a zoom of 1 the whole map fits. */
export interface Camera extends Point {
  readonly zoom: number;
}

/** All that the visitor has chosen. A link holds everything but the last three. */
export interface State {
  readonly view: ViewName;
  readonly level: Level;
  readonly camera: Camera;
  readonly start: Point;
  readonly goals: readonly Point[];
  readonly avoid: readonly Point[];
  readonly portals: readonly Portal[];
  readonly layout: Layout;
  readonly left: Side;
  readonly right: Side;
  readonly hover: HoverMode;
  /** How many expansions of each search are shown; `Infinity` for all. */
  readonly step: number;
  readonly units: number;
  readonly robots: number;
  readonly samples: number;
  /** The files that the map was read from. */
  readonly source: MapSource | undefined;
  readonly voxelFile: File | undefined;
  readonly isDark: boolean;
}

export const DEFAULT_RECIPE: Recipe = { kind: "caves", width: 144, height: 120, seed: 21 };

export const DEFAULTS = {
  view: "compare",
  left: { algorithm: "astar" },
  right: { algorithm: "jps" },
  hover: "off",
  layout: "square",
  units: 3000,
  robots: 250,
  samples: 1200,
} as const satisfies Partial<State>;

export function wholeMap({ width, height }: Level): Camera {
  return { x: width / 2, y: height / 2, zoom: 1 };
}

/** The part of the state that starts afresh with a new map. */
export function onLevel(
  level: Level,
  marked: { start?: Point; goal?: Point } = {},
): Pick<State, "level" | "source" | "camera" | "start" | "goals" | "avoid" | "portals" | "step"> {
  const { start, goal } = { ...farEnds(level), ...marked };
  return {
    level,
    source: undefined,
    camera: wholeMap(level),
    start,
    goals: [goal],
    avoid: [],
    portals: [],
    step: Infinity,
  };
}
