// A search's open and closed lists, packed for drawing.
import type { Pathfinder, Point, Search, SearchNode } from "gridleap";
import { OPEN_SHADE, shadeOf } from "../stage/shades.js";

export interface Picture {
  /** A shade for each cell. */
  readonly shades: Uint8Array;
  /** For a search that leaps, each node as its parent, the bend on the way, itself (x and y each) and its shade. */
  readonly leaps: Int16Array;
  /** The node that is expanded next. */
  readonly next: Point | undefined;
}

export const LEAP_FIELDS = 7;

/** More lines than this would hide each other, and slow down panning. */
const MOST_LEAPS = 40_000;

/** `cost` is the path's, if known, so that a cell keeps its shade while the search plays. */
export function takePicture(search: Search, finder: Pathfinder, cost: number, isAnyAngle: boolean): Picture {
  const { width, height } = finder.grid;
  const [open, closed] = [search.open(), search.closed()];
  const highest = closed.reduce((most, { g }) => Math.max(most, g), cost);
  const shades = new Uint8Array(width * height);
  for (const { x, y, g } of closed) shades[y * width + x] = shadeOf(g / highest);
  for (const { x, y } of open) shades[y * width + x] = OPEN_SHADE;

  const nodes = open.length + closed.length <= MOST_LEAPS ? closed.concat(open) : [];
  // A step through a portal is no leap, and the portal's own arc shows it.
  const links = new Set(finder.grid.links().map(({ from, to }) => [from.x, from.y, to.x, to.y].join()));
  const parentOf = ({ x, y, parent }: SearchNode): Point =>
    parent === undefined || links.has([parent.x, parent.y, x, y].join()) ? { x, y } : parent;
  const leaps = (nodes.some((node) => isLeap(parentOf(node), node)) ? nodes : []).flatMap((node) => {
    const { x, y } = node;
    const parent = parentOf(node);
    const bend = isAnyAngle || finder.grid.layout !== "square" ? parent : bendBetween(parent, node, finder);
    return [parent.x, parent.y, bend.x, bend.y, x, y, shades[y * width + x]];
  });
  return { shades, leaps: Int16Array.from(leaps), next: search.path ? undefined : open[0] };
}

function isLeap(from: Point, to: Point): boolean {
  return Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)) > 1;
}

/** A jump turns at a cell that is no node. A shortcut of a hierarchy may turn many times, and is drawn straight. */
function bendBetween(from: Point, to: Point, finder: Pathfinder): Point {
  const diagonals = Math.min(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  if (diagonals === 0) return from;
  const [dx, dy] = [diagonals * Math.sign(to.x - from.x), diagonals * Math.sign(to.y - from.y)];
  const bends = [
    { x: from.x + dx, y: from.y + dy },
    { x: to.x - dx, y: to.y - dy },
    { x: from.x, y: to.y },
  ];
  return bends.find((bend) => finder.isValid({ waypoints: [from, bend, to] })) ?? from;
}
