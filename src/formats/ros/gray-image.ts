import type { Size } from "../../base/point.js";

/** A picture as shades of gray. Shades are whole numbers, so that one right on a threshold compares exactly. */
export interface GrayImage extends Size {
  /** The shade of white; black is 0. */
  white: number;
  /** The shade of a pixel, or NaN if it is not opaque. */
  shadeAt(x: number, y: number): number;
}
