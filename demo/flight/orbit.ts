import type { Size } from "gridleap";
import type { Box, Vector } from "gridleap/roadmap";

/** A point on the canvas, with its distance from the eye and the pixels to a unit of length there. */
export interface Projected {
  readonly x: number;
  readonly y: number;
  readonly depth: number;
  readonly scale: number;
}

export interface Lens {
  readonly eye: Vector;
  project(point: Vector): Projected;
}

/** In lengths of the scene's diagonal. The eye stays outside the scene, so nothing is ever behind it. */
const DISTANCE = 1.7;

/** A camera that circles a scene. */
export class Orbit {
  private yaw = -1.15;
  private pitch = 0.56;
  private magnification = 1;

  turn(yaw: number, pitch: number): void {
    this.yaw += yaw;
    this.pitch = Math.min(Math.max(this.pitch + pitch, 0.05), 1.5);
  }

  zoom(factor: number): void {
    this.magnification = Math.min(Math.max(this.magnification * factor, 1), 6);
  }

  lens({ min, max }: Box, { width, height }: Size): Lens {
    const sides = max.map((high, axis) => high - min[axis]);
    const diagonal = Math.hypot(...sides);
    const [cosYaw, sinYaw, cosPitch, sinPitch] = [
      Math.cos(this.yaw),
      Math.sin(this.yaw),
      Math.cos(this.pitch),
      Math.sin(this.pitch),
    ];
    const back = [cosYaw * cosPitch, sinYaw * cosPitch, sinPitch];
    const eye = back.map((share, axis) => min[axis] + sides[axis] / 2 + DISTANCE * diagonal * share);
    // The fit is the same at every yaw, so that the scene does not swell and shrink as it turns.
    const across = Math.hypot(sides[0], sides[1]);
    const fit = Math.min(width / (1.04 * across), height / (0.99 * (across * sinPitch + sides[2] * cosPitch)));
    const focus = this.magnification * fit * DISTANCE * diagonal;
    return {
      eye,
      project(point): Projected {
        const [dx, dy, dz] = [point[0] - eye[0], point[1] - eye[1], point[2] - eye[2]];
        const toward = dx * cosYaw + dy * sinYaw;
        const depth = -(toward * cosPitch + dz * sinPitch);
        const scale = focus / depth;
        const up = dz * cosPitch - toward * sinPitch;
        return { x: width / 2 + (dy * cosYaw - dx * sinYaw) * scale, y: 0.42 * height - up * scale, depth, scale };
      },
    };
  }
}
