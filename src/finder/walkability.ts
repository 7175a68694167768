import type { Point, Size } from "../base/point.js";
import { packPoint, packPoints } from "../grid/packed.js";
import type { KernelView } from "../kernel/kernel-view.js";
import { Passage } from "../kernel/names.js";
import { writeQuestion } from "../kernel/records.js";
import { linkTest } from "./path-cells.js";
import type { PathLink } from "./path.js";
import { NO_CONDITIONS } from "./question.js";
import { withWorkspace } from "./workspace.js";

/** What is needed of a path to check it. */
export interface StoredPath {
  readonly waypoints: readonly Point[];
  readonly anyAngle?: boolean;
  /** Without them, a link counts wherever there is one between two waypoints. */
  readonly links?: readonly PathLink[];
}

/** Waypoints for the kernel, each followed by its `Passage`. */
export interface Course {
  readonly legs: readonly number[];
  readonly anyAngle: boolean;
  /** A place besides the first that counts as free, or -1. */
  readonly alsoFree: number;
}

export function courseOfSight(a: Point, b: Point, size: Size): Course {
  const [from, to] = [packPoint(a, size, "a"), packPoint(b, size, "b")];
  return { legs: [from, Passage.Line, to, Passage.Line], anyAngle: true, alsoFree: to };
}

export function courseOfPath(path: StoredPath, size: Size): Course {
  const points = packPoints(path?.waypoints, size, "path.waypoints");
  const { waypoints, links } = path;
  const isLink = linkTest(path);
  const legs: number[] = [];
  for (let i = 0; i < points.length; i++) {
    const listed = i > 0 && isLink(waypoints[i - 1], waypoints[i]) ? Passage.Leap : Passage.Line;
    legs.push(points[i], links === undefined ? Passage.Either : listed);
  }
  return { legs, anyAngle: path.anyAngle === true, alsoFree: -1 };
}

export function canFollow(view: KernelView, { legs, anyAngle, alsoFree }: Course): boolean {
  if (legs.length === 0) return false;
  return withWorkspace(view, ({ instance, handle }) => {
    writeQuestion(instance, { start: legs[0], goals: [], conditions: NO_CONDITIONS }, legs);
    return Boolean(instance.kernel.isWalkable(handle, view.handle, anyAngle, alsoFree));
  });
}
