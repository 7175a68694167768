import type { Rectangle } from "gridleap";
import { isWall, WALL, type Level } from "../maps/level.js";
import { Layer } from "./layer.js";
import { pixel, rgb, type Palette } from "./palette.js";
import type { Scene } from "./scene.js";

/** Pixels to a cell from which walls get an outline, and from which cells do. */
const OUTLINE_SCALE = 2;
const LATTICE_SCALE = 9;

/** The walls and terrain. Plain floor is clear and terrain is a tint, so a search shows from under them. */
export class Ground {
  private readonly layer = new Layer();

  update(level: Level, palette: Palette, area?: Rectangle): void {
    const wall = pixel(rgb(palette.wall), 1);
    const [dear, cheap] = [rgb(palette.dear), rgb(palette.cheap)];
    const pixelAt = (index: number): number => {
      const cost = level.costs[index];
      if (cost === 1) return 0;
      if (cost === WALL) return wall;
      return cost > 1 ? pixel(dear, 0.75 - 0.65 / Math.sqrt(cost)) : pixel(cheap, 0.6 - 0.45 * cost);
    };
    this.layer.paint(level, pixelAt, area);
  }

  /** Draws the floor, the tint if there is one, and the ground over them. */
  draw(scene: Scene, tint?: Layer): void {
    const { context, level, palette, scale } = scene;
    context.fillStyle = palette.floor;
    context.fillRect(0, 0, level.width, level.height);
    context.imageSmoothingEnabled = scale < OUTLINE_SCALE;
    if (tint) context.drawImage(tint.canvas, 0, 0);
    if (scale >= LATTICE_SCALE) drawLines(scene, palette.lattice, () => true);
    context.drawImage(this.layer.canvas, 0, 0);
    // The floor's rim would show through the half-covered pixels at the edge of the map.
    context.strokeStyle = palette.wall;
    context.lineWidth = 1.5 / scale;
    context.strokeRect(0, 0, level.width, level.height);
    if (scale >= OUTLINE_SCALE)
      drawLines(scene, palette.edge, (x, y, dx, dy) => isWall(level, x, y) !== isWall(level, x - dx, y - dy));
  }
}

/** Draws the sides of cells in sight, in runs. `hasSide` is asked about the side between a cell and the one before. */
function drawLines(
  { context, visible, scale }: Scene,
  color: string,
  hasSide: (x: number, y: number, dx: number, dy: number) => boolean,
): void {
  const [right, bottom] = [visible.x + visible.width, visible.y + visible.height];
  const thickness = Math.min(scale / 4, 1) / scale;
  context.fillStyle = color;
  for (let y = visible.y; y <= bottom; y++) {
    for (let x = visible.x; x < right; x++) {
      const first = x;
      while (x < right && hasSide(x, y, 0, 1)) x++;
      if (x > first) context.fillRect(first, y - thickness / 2, x - first, thickness);
    }
  }
  for (let x = visible.x; x <= right; x++) {
    for (let y = visible.y; y < bottom; y++) {
      const first = y;
      while (y < bottom && hasSide(x, y, 1, 0)) y++;
      if (y > first) context.fillRect(x - thickness / 2, first, thickness, y - first);
    }
  }
}
