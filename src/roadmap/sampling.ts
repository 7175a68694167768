import type { Random } from "./random.js";
import type { Bounds, Space } from "./space.js";
import type { Vector } from "./vector.js";

/** The share of samples that is drawn beside obstacles, where shortest paths turn and passages are narrow. */
const BESIDE_OBSTACLES = 0.7;

/** How many draws one sample may take, on average, before its kind is given up as too rare. */
const PATIENCE = 20;

/** Draws up to `count` free points: fewer only if nearly all of the space is blocked. */
export function drawSamples(space: Space, count: number, random: Random): Vector[] {
  const samples: Vector[] = [];
  const reach = spacing(space, count) / 2;
  const wanted = Math.floor(count * BESIDE_OBSTACLES);

  // A short probe is blocked more often the more walls surround a point, so this favors passages.
  function isBesideObstacle(point: Vector): boolean {
    const probe = random.near(point, reach).map((value, axis) => clamp(value, space.min[axis], space.max[axis]));
    return space.isFree(point) && !space.isSegmentFree(point, probe);
  }

  function fill(total: number, draws: number, draw: () => Vector, accept: (point: Vector) => boolean): void {
    while (samples.length < total && draws-- > 0) {
      const point = draw();
      if (accept(point)) samples.push(point);
    }
  }

  const anywhere = (): Vector => random.within(space);
  const nearSample = (): Vector => random.near(random.pick(samples), random.halved(8 * reach, 2));
  // Obstacles may be specks in a wide space: find them by chance, then spread along them.
  fill(wanted / 2, (PATIENCE * wanted) / 2, anywhere, isBesideObstacle);
  if (samples.length > 0) fill(wanted, PATIENCE * wanted, nearSample, isBesideObstacle);
  fill(count, PATIENCE * count, anywhere, (point) => space.isFree(point));
  if (samples.length > 0) fill(count, PATIENCE * count, nearSample, (point) => space.isFree(point));
  return samples;
}

/** About how far apart `count` evenly spread points would be. */
function spacing({ min, max }: Bounds, count: number): number {
  const extents = min.map((low, axis) => max[axis] - low);
  // An axis that is thinner than the spacing holds one layer of points, however thin it is.
  const cells = (side: number): number => extents.reduce((product, extent) => product * Math.max(1, extent / side), 1);
  let side = Math.max(...extents);
  while (cells(side) < count) side *= 0.95;
  return side;
}

function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}
