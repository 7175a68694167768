import type { Box, Space, Sphere, Vector } from "gridleap/roadmap";

/** What there is to see in a space. The third axis points up. */
export interface Scenery {
  readonly boxes: readonly Box[];
  readonly spheres: readonly Sphere[];
}

/** A space to fly in. */
export interface World {
  readonly space: Space;
  /** The part of the space that the camera frames. */
  readonly bounds: Box;
  /** Obstacles that never move, so that they are sent to the page once. */
  readonly fixed: readonly Box[];
  readonly start: Vector;
  /** Moves the other obstacles to where they are at a time. */
  moveTo(seconds: number): Scenery;
  /** A free place for the target, on the far side from the drone. */
  hideFrom(drone: Vector): Vector;
  /** A free place in plain sight of the drone, in a world where hidden ones may be sealed off. */
  inSightOf?(drone: Vector): Vector | undefined;
}
