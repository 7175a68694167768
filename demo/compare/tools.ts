import type { Point, Rectangle } from "gridleap";
import { clip, contains, isWall, WALL } from "../maps/level.js";
import { segments, type Segment } from "../page/controls.js";
import { distance } from "../stage/gestures.js";
import type { Store } from "../state/store.js";

const TOOLS = {
  wall: { label: "Wall", icon: "wall", cost: WALL },
  erase: { label: "Erase", icon: "erase", cost: 1 },
  mud: { label: "Mud", icon: "mud", cost: 4, hint: "Mud: each step costs 4" },
  road: { label: "Road", icon: "road", cost: 0.5, hint: "Road: each step costs 0.5" },
  goals: { label: "Goal", icon: "goal", hint: "Add or remove a goal" },
  avoid: { label: "Avoid", icon: "avoid", hint: "Block a cell for this query alone" },
  pan: { label: "Pan", icon: "pan", hint: "Pan (or drag with Shift, the right button or two fingers)" },
} as const satisfies Record<string, Segment & { cost?: number }>;

type Tool = keyof typeof TOOLS;
type Drag = (to: Point) => void;

/** The tools, and what pressing on the map does with the one in hand. */
export class Tools {
  readonly element: HTMLElement;
  private tool: Tool = "wall";

  constructor(private readonly store: Store) {
    const picker = segments<Tool>("Tool", TOOLS, (tool) => (this.tool = tool));
    picker.show(this.tool);
    this.element = picker.element;
    this.element.classList.add("tools");
  }

  /** A marker within `reach` is picked up, whatever the tool. The brush is about as wide as the reach. */
  press(cell: Point, reach: number): Drag | undefined {
    const { start, goals } = this.store.state;
    const markers = [start, ...goals];
    const gaps = markers.map((marker) => distance(marker, cell));
    const nearest = gaps.indexOf(Math.min(...gaps));
    const isOnMarker = gaps[nearest] <= reach;
    if (isOnMarker && !(this.tool === "goals" && nearest > 0 && goals.length > 1))
      return (to) => this.place(nearest, to);
    return this.apply(isOnMarker ? markers[nearest] : cell, Math.max(Math.round(0.6 * reach), 1));
  }

  /** Returns whether the key means anything. */
  key(key: string, cursor: Point): boolean {
    const marker = ["s", "g"].indexOf(key.toLowerCase());
    if (marker >= 0) this.place(marker, cursor);
    else if (key === "Enter" || key === " ") this.apply(cursor, 1);
    else return false;
    return true;
  }

  /** Moves the start, which is marker 0, or a goal. Markers stay out of walls. */
  private place(marker: number, to: Point): void {
    const { level, goals } = this.store.state;
    if (isWall(level, to.x, to.y)) return;
    this.store.update(
      marker === 0 ? { start: to, step: Infinity } : { goals: goals.with(marker - 1, to), step: Infinity },
    );
  }

  private apply(cell: Point, brush: number): Drag | undefined {
    const { tool, store } = this;
    if (tool === "pan") return undefined;
    if (tool === "goals" || tool === "avoid") {
      const others = store.state[tool].filter((point) => distance(point, cell) > 0);
      const isNew = others.length === store.state[tool].length;
      if (isNew && contains(store.state.level, cell)) store.update({ [tool]: [...others, cell] });
      if (!isNew && (tool === "avoid" || others.length > 0)) store.update({ [tool]: others });
      return undefined;
    }
    let from = cell;
    const drag = (to: Point): void => {
      const areas = sweep(from, to, brush).map((area) => clip(store.state.level, area));
      store.paint({ areas, cost: TOOLS[tool].cost });
      from = to;
    };
    drag(cell);
    return drag;
  }
}

/** The squares that a brush covers along a line. It moves on one axis at a time, so a wall has no diagonal gaps. */
function sweep(from: Point, to: Point, brush: number): Rectangle[] {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const steps = Math.abs(dx) + Math.abs(dy);
  const back = Math.floor(brush / 2);
  return Array.from({ length: steps + 1 }, (_, step) => {
    const across = Math.round((Math.abs(dx) * step) / (steps || 1));
    return {
      x: from.x + Math.sign(dx) * across - back,
      y: from.y + Math.sign(dy) * (step - across) - back,
      width: brush,
      height: brush,
    };
  });
}
