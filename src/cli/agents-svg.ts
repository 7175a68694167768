import type { AgentPlan } from "../agents/index.js";
import { circle, element } from "../draw/markup.js";
import { sheetFor, toSvg } from "../draw/svg.js";
import type { Grid, Point } from "../index.js";

const TICKS_PER_SECOND = 6;
/** How long the finished plan is shown before it starts again. */
const PAUSE_TICKS = 9;
/** Turning by this angle keeps any run of hues well apart. */
const GOLDEN_ANGLE = 137.508;

/** A plan as an SVG that plays by itself: a dot for each unit, and a ring of the same color on its goal. */
export function animatePlan(grid: Grid, { paths, ticks }: AgentPlan): string {
  const sheet = sheetFor(grid);
  const goals: string[] = [];
  const units = paths.map((path, unit) => {
    const color = `hsl(${Math.round(unit * GOLDEN_ANGLE) % 360} 70% 45%)`;
    const centers = path.map((cell) => sheet.center(cell));
    goals.push(circle("goal", centers[ticks], 0.42, { stroke: color, "stroke-width": 0.08 }));
    const { x: cx, y: cy } = centers[0];
    return element("circle", { class: "unit", cx, cy, r: 0.32, fill: color }, [motionAlong(centers)]);
  });
  return toSvg(grid).replace(/<\/svg>$/, () => [...goals, ...units, "</svg>"].join("\n"));
}

/** Has a key frame only where the unit starts, stops or turns. */
function motionAlong(path: readonly Point[]): string {
  const length = path.length - 1 + PAUSE_TICKS;
  const offsetAt = (tick: number): number[] => {
    const { x, y } = path[Math.min(tick, path.length - 1)];
    return [x - path[0].x, y - path[0].y];
  };
  const bendsAt = (tick: number): boolean =>
    offsetAt(tick).some(
      (value, axis) => Math.abs(offsetAt(tick - 1)[axis] + offsetAt(tick + 1)[axis] - 2 * value) > 1e-6,
    );
  const keys = [...path.keys(), length].filter((tick) => tick === 0 || tick === length || bendsAt(tick));
  const round = (value: number): number => Number(value.toFixed(6));
  return element("animateTransform", {
    attributeName: "transform",
    type: "translate",
    values: keys.map((tick) => offsetAt(tick).map(round).join(" ")).join(";"),
    keyTimes: keys.map((tick) => round(tick / length)).join(";"),
    dur: `${round(length / TICKS_PER_SECOND)}s`,
    repeatCount: "indefinite",
  });
}
