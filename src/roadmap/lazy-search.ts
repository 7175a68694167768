// Lazy A* (after the lazy weighted A* of Cohen, Phillips and Likhachev, "Planning Single-arm Manipulations with N-Arm
// Robots", 2014). A link waits in the frontier untested, and is tested only when it is the best way on. It assumes that
// a collision test costs far more than a heap operation, and that a link costs its length.
import { search } from "../graph/index.js";
import { distance, type Vector } from "./vector.js";

/** Numbered points, and the links between them that are worth trying. */
export interface PointGraph {
  point(id: number): Vector;
  neighbors(id: number): Iterable<number>;
}

/** A route if the search found one, and the points that it reached either way. */
export interface Exploration {
  route?: Vector[];
  reached: Set<number>;
}

/** A link that the search may take. Each is generated once, so a serial number is its key. */
interface Link {
  serial: number;
  from: number;
  to: number;
}

/**
 * The shortest route from `start` to `goal` over free links. The states of the search are links, not points:
 * one that turns out blocked, or leads to a point already reached, simply has no successors.
 */
export function lazySearch(
  graph: PointGraph,
  start: number,
  goal: number,
  isFree: (a: Vector, b: Vector) => boolean,
): Exploration {
  const reached = new Set<number>();
  const target = graph.point(goal);
  const isOpen = ({ from, to }: Link): boolean => from === to || isFree(graph.point(from), graph.point(to));
  let serial = 0;
  const { status, states } = search<Link>({
    start: { serial, from: start, to: start },
    isGoal: (link) => link.to === goal && isOpen(link),
    successors(link) {
      const { to: here } = link;
      const steps: [Link, number][] = [];
      if (here === goal || reached.has(here) || !isOpen(link)) return steps;
      reached.add(here);
      const point = graph.point(here);
      for (const to of graph.neighbors(here)) {
        if (!reached.has(to)) steps.push([{ serial: ++serial, from: here, to }, distance(point, graph.point(to))]);
      }
      return steps;
    },
    heuristic: (link) => distance(graph.point(link.to), target),
    key: (link) => link.serial,
  });
  return { reached, route: status === "found" ? states.map((link) => graph.point(link.to)) : undefined };
}
