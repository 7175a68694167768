// Draws a roadmap's points, most of them beside obstacles (after Boor, Overmars and van der Stappen, "The Gaussian
// Sampling Strategy for Probabilistic Roadmap Planners", 1999). A free point counts as beside an obstacle if a short
// random probe from it is blocked. It assumes that obstacles mostly stay where they were when the points were drawn;
// the rest of the points, spread evenly, serve where they do not.
import type { Random } from "./random.js";
import type { Bounds, Space } from "./space.js";
import type { Vector } from "./vector.js";

/** The share of samples that is drawn beside obstacles, where shortest paths turn and passages are narrow. */
const BESIDE_OBSTACLES = 0.7;

/** How many draws one sample may take, on average, before its kind is given up as too rare. */
const DRAWS_PER_SAMPLE = 20;

/** A point near a sample is within this many probe lengths of it, halved up to `SPREAD_HALVINGS` times at random. */
const SPREAD = 8;
const SPREAD_HALVINGS = 2;

/** `spacing` shrinks its guess by this factor until it fits, so it is right to 5%. */
const SPACING_STEP = 0.95;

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
  const nearSample = (): Vector => random.near(random.pick(samples), random.halved(SPREAD * reach, SPREAD_HALVINGS));
  // Obstacles may be specks in a wide space: find them by chance, then spread along them.
  fill(wanted / 2, (DRAWS_PER_SAMPLE * wanted) / 2, anywhere, isBesideObstacle);
  if (samples.length > 0) fill(wanted, DRAWS_PER_SAMPLE * wanted, nearSample, isBesideObstacle);
  fill(count, DRAWS_PER_SAMPLE * count, anywhere, (point) => space.isFree(point));
  if (samples.length > 0) fill(count, DRAWS_PER_SAMPLE * count, nearSample, (point) => space.isFree(point));
  return samples;
}

/** About how far apart `count` evenly spread points would be. */
function spacing({ min, max }: Bounds, count: number): number {
  const extents = min.map((low, axis) => max[axis] - low);
  // An axis that is thinner than the spacing holds one layer of points, however thin it is.
  const cells = (side: number): number => extents.reduce((product, extent) => product * Math.max(1, extent / side), 1);
  let side = Math.max(...extents);
  while (cells(side) < count) side *= SPACING_STEP;
  return side;
}

function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}
