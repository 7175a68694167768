// What pressing on the map does, by the tool in hand.
import type { Point } from "gridleap";
import { contains, isWall, WALL } from "../maps/level.js";
import { sweep, type Paint } from "../maps/stroke.js";
import type { Segment } from "../page/controls.js";
import { distance, type Drag } from "../stage/gestures.js";
import type { Store } from "../state/store.js";

export interface Tool extends Segment {
  /** Begins a drag, and gives what its moves do. `width` is a brush's, in cells. */
  use?(store: Store, cell: Point, width: number): Drag | undefined;
}

export const BARE_GROUND: Paint = { cost: 1, breaksWalls: true };

export const TOOLS = {
  pan: { label: "Pan", icon: "pan", hint: "Pan (or drag with Shift, the right button or two fingers)" },
  lead: { label: "Lead", icon: "goal", hint: "The target follows the pointer" },
  wall: { label: "Wall", icon: "wall", use: brush({ cost: WALL }) },
  erase: { label: "Erase", icon: "erase", use: brush(BARE_GROUND) },
  mud: { label: "Mud", icon: "mud", hint: "Mud: each step costs 4", use: brush({ cost: 4 }) },
  road: { label: "Road", icon: "road", hint: "Road: each step costs 0.5", use: brush({ cost: 0.5 }) },
  water: {
    label: "Water",
    icon: "water",
    hint: "Water: for hovercraft and birds only",
    use: brush({ cost: 1, kind: "water" }),
  },
  forest: {
    label: "Forest",
    icon: "forest",
    hint: "Forest: for walkers and birds only",
    use: brush({ cost: 1, kind: "forest" }),
  },
  portal: {
    label: "Portal",
    icon: "portal",
    hint: "Drag from one end of a portal to the other, or press an end to remove it",
    use: placePortal,
  },
  goal: { label: "Goal", icon: "goal", hint: "Add or remove a goal", use: toggle("goals", 1) },
  avoid: { label: "Avoid", icon: "avoid", hint: "Block a cell for this query alone", use: toggle("avoid", 0) },
} as const satisfies Record<string, Tool>;

export type ToolName = keyof typeof TOOLS;

function brush(paint: Paint): Tool["use"] {
  return (store, cell, width) => {
    const gesture = Symbol();
    let from = cell;
    const drag = (to: Point): void => {
      store.paint(sweep(store.state.level, from, to, width, paint), gesture);
      from = to;
    };
    drag(cell);
    return drag;
  };
}

/** A press that is not dragged leaves half a portal, which the next press completes. */
function placePortal(store: Store, cell: Point, width: number): Drag | undefined {
  const { level, portals } = store.state;
  const kept = portals.filter((ends) => ends.every((end) => distance(end, cell) >= width));
  if (kept.length < portals.length) return void store.edit({ portals: kept });
  if (isWall(level, cell.x, cell.y)) return undefined;
  const half = portals.find(([a, b]) => distance(a, b) === 0);
  const gesture = Symbol();
  const drag = (to: Point): void => {
    const others = portals.filter((portal) => portal !== half);
    if (!isWall(level, to.x, to.y)) store.edit({ portals: [...others, [half?.[0] ?? cell, to]] }, gesture);
  };
  drag(cell);
  return drag;
}

/** Adds a cell to a list, or takes it out if that leaves `fewest`. */
function toggle(list: "goals" | "avoid", fewest: number): Tool["use"] {
  return (store, cell) => {
    const { [list]: before, level } = store.state;
    const others = before.filter((point) => distance(point, cell) > 0);
    const after = others.length < before.length ? others : [...before, cell];
    if (contains(level, cell) && after.length >= fewest) store.edit({ [list]: after });
    return undefined;
  };
}
