// Shapes in 3D, drawn on a flat canvas from the farthest to the nearest.
import type { Box, Sphere, Vector } from "gridleap/roadmap";
import { css, mix, type Rgb } from "../stage/palette.js";
import type { Lens } from "./orbit.js";

const BLACK = [10, 13, 24];
const WHITE = [255, 255, 255];
/** How dark the faces across each axis are. */
const SHADOW = [0.42, 0.22, 0];

/** Collects shapes, and then draws them in order of depth. */
export class Solids {
  private readonly queue: { depth: number; draw(): void }[] = [];

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly lens: Lens,
  ) {}

  /** Starts a path through points, for the caller to fill or stroke at once. */
  trace(points: readonly Vector[]): void {
    this.context.beginPath();
    for (const point of points) {
      const { x, y } = this.lens.project(point);
      this.context.lineTo(x, y);
    }
  }

  box({ min, max }: Box, color: Rgb, opacity: number): void {
    const { context, lens } = this;
    this.add(
      min.map((low, axis) => (low + max[axis]) / 2),
      () => {
        context.lineWidth = 1;
        context.strokeStyle = css(mix(color, WHITE, 0.35), 0.7);
        for (const axis of [0, 1, 2]) {
          if (lens.eye[axis] > min[axis] && lens.eye[axis] < max[axis]) continue;
          const [u, v] = [(axis + 1) % 3, (axis + 2) % 3];
          const first = min.with(axis, lens.eye[axis] <= min[axis] ? min[axis] : max[axis]);
          this.trace([
            first,
            first.with(u, max[u]),
            first.with(u, max[u]).with(v, max[v]),
            first.with(v, max[v]),
            first,
          ]);
          context.fillStyle = css(mix(color, BLACK, SHADOW[axis]), opacity);
          context.fill();
          context.stroke();
        }
      },
    );
  }

  ball({ center, radius }: Sphere, color: Rgb): void {
    const { context } = this;
    const { x, y, scale } = this.lens.project(center);
    const size = radius * scale;
    this.add(center, () => {
      const light = context.createRadialGradient(
        x - 0.35 * size,
        y - 0.45 * size,
        0,
        x - 0.15 * size,
        y - 0.2 * size,
        1.25 * size,
      );
      light.addColorStop(0, css(mix(color, WHITE, 0.5)));
      light.addColorStop(0.45, css(color));
      light.addColorStop(1, css(mix(color, BLACK, 0.6)));
      context.fillStyle = light;
      context.beginPath();
      context.arc(x, y, size, 0, 2 * Math.PI);
      context.fill();
    });
  }

  speck(point: Vector, color: string): void {
    const { x, y } = this.lens.project(point);
    this.add(point, () => {
      this.context.fillStyle = color;
      this.context.fillRect(x - 0.9, y - 0.9, 1.8, 1.8);
    });
  }

  /** A line, cut into pieces of at most `piece`, so that each can be before or behind an obstacle. */
  line(from: Vector, to: Vector, piece: number, color: string, width: number): void {
    const pieces = Math.ceil(Math.hypot(...to.map((value, axis) => value - from[axis])) / piece);
    const along = (share: number): Vector => from.map((value, axis) => value + (to[axis] - value) * share);
    for (let i = 0; i < pieces; i++) {
      this.add(along((i + 0.5) / pieces), () => {
        this.trace([along(i / pieces), along((i + 1) / pieces)]);
        this.context.strokeStyle = color;
        this.context.lineWidth = width;
        this.context.stroke();
      });
    }
  }

  draw(): void {
    for (const shape of this.queue.sort((a, b) => b.depth - a.depth)) shape.draw();
  }

  /** The eye is above the scene, so what stands on the floor is in order by its distance along the floor. */
  private add([x, y, z]: Vector, draw: () => void): void {
    const { eye } = this.lens;
    this.queue.push({ depth: Math.hypot(x - eye[0], y - eye[1], 0.05 * (z - eye[2])), draw });
  }
}
