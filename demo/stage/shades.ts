// A byte for each cell that says how to tint it. Workers fill them in, and the page gives them colors.
import { pixel, rampColor, rgb, type Palette } from "./palette.js";

export const OPEN_SHADE = 255;
const STEPS = 240;
/** Shades come in bands, like the contours of a map, which show the shape of the front as it passed. */
const STEPS_PER_BAND = 8;

/** The shade of a cell whose cost is this share of the highest. 0 stays free to mean no tint. */
export function shadeOf(share: number): number {
  return 1 + Math.floor(Math.min(share || 0, 1) * (STEPS - 1));
}

/** Where on the ramp a shade is, from 0 up to 1. */
export function shareOf(shade: number): number {
  return (shade - 1) / STEPS;
}

/** The pixel of each shade. `ripple` is the share by which the opacity falls within a band. */
export function shadePixels(palette: Palette, opacity: number, ripple = 0.24): Uint32Array {
  const pixels = new Uint32Array(256);
  for (let step = 0; step < STEPS; step++) {
    const dip = 1 - (step % STEPS_PER_BAND) / (STEPS_PER_BAND - 1);
    pixels[1 + step] = pixel(rampColor(palette, step / STEPS), opacity * (1 - ripple * dip));
  }
  pixels[OPEN_SHADE] = pixel(rgb(palette.open), 0.95);
  return pixels;
}
