import type { Point } from "../base/point.js";
import { beyondEdge, drawLinks, linkTest } from "./links.js";
import { circle, element, pair, ROUND } from "./markup.js";
import { areasByGroup, type Sheet } from "./sheet.js";
import { type DrawnGrid, type DrawnLink, type DrawnPath, type Ends, goalMask } from "./subjects.js";
import { COLORS, type Scale } from "./theme.js";

/** A line through the waypoints. It breaks at each link, and runs off the edge at each wrapped step. */
export function drawPath(path: DrawnPath, grid: DrawnGrid, sheet: Sheet, { mark }: Scale): string[] {
  const { links = [] } = path;
  const lines: Point[][] = [[]];
  const taken: DrawnLink[] = [];
  const isLink = linkTest(grid);
  let next = 0;
  path.waypoints.forEach((to, i) => {
    const link = links.at(next);
    if (link !== undefined && i > 0 && isSame(link.from, path.waypoints[i - 1]) && isSame(link.to, to)) {
      next++;
      const beyond = isLink(link) ? undefined : beyondEdge(link, grid, sheet);
      if (beyond === undefined) {
        taken.push(link);
        lines.push([]);
      } else {
        const [near, far, end] = [link.from, beyond, to].map((cell) => sheet.center(cell));
        lines.at(-1)!.push(far);
        lines.push([{ x: end.x + near.x - far.x, y: end.y + near.y - far.y }]);
      }
    }
    lines.at(-1)!.push(sheet.center(to));
  });
  const stroke = { stroke: COLORS.path, "stroke-width": 0.24 * mark, ...ROUND };
  return [
    ...lines
      .filter((line) => line.length > 1)
      .map((line) => element("polyline", { class: "path", ...stroke, points: line.map(pair).join(" ") })),
    ...drawLinks("path-links", taken, sheet, COLORS.path, 0.14 * mark),
  ];
}

/** A tint on the cells of the goals that were asked for. */
export function drawGoals({ goals = [] }: Ends, grid: DrawnGrid, sheet: Sheet): string {
  if (goals.length === 0) return "";
  const mask = goalMask(goals, grid);
  const [, area] = areasByGroup(sheet, grid, 2, (x, y) => mask[y * grid.width + x]);
  return area.paint("goals", COLORS.path, { opacity: 0.3 });
}

/** A dot on each end. The last is hollow if the path stops short of its goal. */
export function drawEnds(path: DrawnPath | undefined, ends: Ends, sheet: Sheet, { mark }: Scale): string[] {
  const [start = ends.start, end] = [path?.waypoints[0], path?.waypoints.at(-1)];
  const dot = (name: string, cell: Point, fill: string): string =>
    circle(name, sheet.center(cell), 0.42 * mark, { fill, stroke: COLORS.halo, "stroke-width": 0.1 * mark });
  const hollow = { fill: COLORS.halo, stroke: COLORS.path, "stroke-width": 0.16 * mark };
  return [
    end &&
      (path!.status === "found" ? dot("goal", end, COLORS.path) : circle("end", sheet.center(end), 0.3 * mark, hollow)),
    start && dot("start", start, COLORS.start),
  ].filter((part) => part !== undefined);
}

function isSame(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}
