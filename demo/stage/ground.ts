import type { Rectangle } from "gridleap";
import { KINDS } from "../maps/kinds.js";
import { isWall, WALL, type Level } from "../maps/level.js";
import { Layer } from "./layer.js";
import { pixel, rgb, type Palette } from "./palette.js";
import type { Scene } from "./scene.js";

/** Pixels to a cell from which walls get an outline, and from which cells do. */
const OUTLINE_SCALE = 2;
const LATTICE_SCALE = 9;
/** How much of a kind's color shows through a search. More would turn both colors gray. */
const KIND_OPACITY = 0.25;

/** The walls and terrain. Plain floor is clear and terrain is a tint, so a search shows from under them. */
export class Ground {
  private readonly costs = new Layer();
  private readonly kinds = new Layer();
  private hasKinds = false;

  update(level: Level, palette: Palette, area?: Rectangle): void {
    const wall = pixel(rgb(palette.wall), 1);
    const [dear, cheap] = [rgb(palette.dear), rgb(palette.cheap)];
    const pixelAt = (index: number): number => {
      const cost = level.costs[index];
      if (cost === 1) return 0;
      if (cost === WALL) return wall;
      return cost > 1 ? pixel(dear, 0.75 - 0.65 / Math.sqrt(cost)) : pixel(cheap, 0.6 - 0.45 * cost);
    };
    this.costs.paint(level, pixelAt, area);

    const hadKinds = this.hasKinds;
    const colors = KINDS.map((kind) => (kind === "ground" ? 0 : pixel(rgb(palette[kind]), 1)));
    this.hasKinds = level.kinds.includes(KINDS.indexOf("water")) || level.kinds.includes(KINDS.indexOf("forest"));
    if (this.hasKinds) this.kinds.paint(level, (index) => colors[level.kinds[index]], hadKinds ? area : undefined);
  }

  /** Draws the floor, the tint if there is one, and the ground over them. */
  draw(scene: Scene, tint?: Layer): void {
    const { context, level, palette, scale, tiling } = scene;
    context.imageSmoothingEnabled = scale < OUTLINE_SCALE;
    tiling.drawFloor(scene);
    if (this.hasKinds) tiling.drawLayer(scene, this.kinds);
    if (tint) tiling.drawLayer(scene, tint);
    if (this.hasKinds && tint) this.drawKindsOverTint(scene);
    if (scale >= LATTICE_SCALE) tiling.drawSides(scene, palette.lattice, (x, y) => !isWall(level, x, y));
    tiling.drawLayer(scene, this.costs);
    if (scale < OUTLINE_SCALE) return;
    tiling.drawSides(
      scene,
      palette.edge,
      (x, y, otherX, otherY) => isWall(level, x, y) !== isWall(level, otherX, otherY),
    );
  }

  /** Where a search covers water or forest, an outline still shows where they end. */
  private drawKindsOverTint(scene: Scene): void {
    const { context, level, palette, scale, tiling } = scene;
    context.globalAlpha = KIND_OPACITY;
    tiling.drawLayer(scene, this.kinds);
    context.globalAlpha = 1;
    if (scale < OUTLINE_SCALE) return;
    const kindAt = (x: number, y: number): number => (isWall(level, x, y) ? 0 : level.kinds[y * level.width + x]);
    tiling.drawSides(scene, palette.shore, (x, y, otherX, otherY) => kindAt(x, y) !== kindAt(otherX, otherY));
  }
}
