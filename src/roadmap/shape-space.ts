import { checkNumber, checkOptionNames } from "../base/options.js";
import { show } from "../base/show.js";
import { checkBounds, contains, type Bounds, type Space } from "./space.js";
import { checkVector, nearestShare, type Vector } from "./vector.js";

/** A box with sides along the axes; a rectangle in 2D. */
export type Box = Bounds;

/** A ball; a disk in 2D. */
export interface Sphere {
  center: Vector;
  radius: number;
}

/** The extent of a space, and the obstacles in it. */
export interface Shapes extends Bounds {
  boxes?: Box[];
  spheres?: Sphere[];
}

/** A space of boxes and spheres. It holds the arrays that it was given: edit them or their shapes to move things. */
export interface ShapeSpace extends Space {
  boxes: Box[];
  spheres: Sphere[];
  /** Throws if a shape is malformed, since the tests would not see it. */
  validate(): void;
}

/** A space whose obstacles are the insides of boxes and spheres. Both tests are exact. */
export function shapeSpace(shapes: Shapes): ShapeSpace {
  checkOptionNames(shapes, ["min", "max", "boxes", "spheres"], "shapeSpace");
  checkBounds(shapes, [2, 3], "the space");
  const { min, max, boxes = [], spheres = [] } = shapes;
  const space: ShapeSpace = {
    min: [...min],
    max: [...max],
    boxes,
    spheres,
    validate: () => {
      checkEach(space.boxes, "boxes", (box, role) => checkBounds(box, [space.min.length], role));
      checkEach(space.spheres, "spheres", (sphere, role) => {
        checkVector(sphere?.center, [space.min.length], `the center of ${role}`);
        checkNumber(sphere.radius, 0, Infinity, `the radius of ${role}`);
      });
    },
    isFree: (point) => space.isSegmentFree(point, point),
    isSegmentFree: (a, b) =>
      contains(space, a) &&
      contains(space, b) &&
      !space.boxes.some((box) => entersBox(a, b, box)) &&
      !space.spheres.some((sphere) => entersSphere(a, b, sphere)),
  };
  space.validate();
  return space;
}

function checkEach<Shape>(shapes: Shape[], name: string, check: (shape: Shape, role: string) => void): void {
  if (!Array.isArray(shapes)) throw new TypeError(`${name} is ${show(shapes)}. Give an array.`);
  for (const [index, shape] of shapes.entries()) check(shape, `${name}[${index}]`);
}

/** The slab test: narrows the segment to the part that is within the box on each axis in turn. */
function entersBox(a: Vector, b: Vector, { min, max }: Box): boolean {
  let enter = 0;
  let leave = 1;
  for (let axis = 0; axis < a.length; axis++) {
    if (Math.max(a[axis], b[axis]) <= min[axis] || Math.min(a[axis], b[axis]) >= max[axis]) return false;
    const delta = b[axis] - a[axis];
    if (delta === 0) continue;
    enter = Math.max(enter, ((delta > 0 ? min : max)[axis] - a[axis]) / delta);
    leave = Math.min(leave, ((delta > 0 ? max : min)[axis] - a[axis]) / delta);
  }
  return enter < leave;
}

function entersSphere(a: Vector, b: Vector, { center, radius }: Sphere): boolean {
  const share = nearestShare(a, b, center);
  let squared = 0;
  for (let axis = 0; axis < a.length; axis++) {
    const offset = (share === 1 ? b[axis] : a[axis] + (b[axis] - a[axis]) * share) - center[axis];
    squared += offset * offset;
  }
  return squared < radius * radius;
}
