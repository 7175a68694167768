import { circle, element, ROUND } from "./markup.js";
import type { DrawnPath } from "./subjects.js";
import { COLORS, type Scale } from "./theme.js";

/** A line through the waypoints, with a dot on each end. The last is hollow if the path stops short of its goal. */
export function drawPath({ waypoints, status }: DrawnPath, { mark }: Scale): string[] {
  if (waypoints.length === 0) return [];
  const points = waypoints.map(({ x, y }) => `${x + 0.5},${y + 0.5}`).join(" ");
  const end = waypoints[waypoints.length - 1];
  const outline = { stroke: COLORS.halo, "stroke-width": 0.1 * mark };
  return [
    element("polyline", { class: "path", stroke: COLORS.path, "stroke-width": 0.24 * mark, ...ROUND, points }),
    status === "found"
      ? circle("goal", end, 0.42 * mark, { fill: COLORS.path, ...outline })
      : circle("end", end, 0.3 * mark, { fill: COLORS.halo, stroke: COLORS.path, "stroke-width": 0.16 * mark }),
    circle("start", waypoints[0], 0.42 * mark, { fill: COLORS.start, ...outline }),
  ];
}
