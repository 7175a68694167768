import type { Size } from "gridleap";
import { Layer } from "../stage/layer.js";
import { drawCursor } from "../stage/marks.js";
import { css, rampColor, type Palette } from "../stage/palette.js";
import type { Scene } from "../stage/scene.js";
import { OPEN_SHADE, shadePixels, shareOf } from "../stage/shades.js";
import type { Tiling } from "../stage/tiling.js";
import { LEAP_FIELDS, type Picture } from "./picture.js";

/** Shades that are this close share a color, so that all lines take a few strokes. */
const SHADES_PER_STROKE = 15;
/** This many dots hide nothing, however they lie. */
const FEW_NODES = 150;

interface Strokes {
  readonly color: string;
  readonly isOpen: boolean;
  readonly lines: Path2D;
  readonly dots: Path2D;
}

/** A search's picture in color: a tint on its cells, and for one that leaps, its lines and jump points. */
export class SearchDrawing {
  readonly tint = new Layer();
  private strokes: Strokes[] = [];
  private picture: Picture | undefined;
  /** Where nodes crowd together, as Theta*'s do and as they do where costs change, dots would hide the lines. */
  private isSparse = true;

  update(picture: Picture, size: Size, palette: Palette, tiling: Tiling): void {
    const { shades, leaps } = picture;
    const pixels = shadePixels(palette, leaps.length > 0 ? 0.3 : 0.95);
    this.tint.paint(size, (index) => pixels[shades[index]]);
    const groups = new Map<number, Strokes>();
    let crowded = 0;
    for (let at = 0; at < leaps.length; at += LEAP_FIELDS) {
      const [fromX, fromY, bendX, bendY, x, y, shade] = leaps.subarray(at, at + LEAP_FIELDS);
      const group = Math.floor(shade / SHADES_PER_STROKE);
      if (!groups.has(group)) {
        const isOpen = shade === OPEN_SHADE;
        const color = isOpen ? palette.open : css(rampColor(palette, shareOf(shade)));
        groups.set(group, { color, isOpen, lines: new Path2D(), dots: new Path2D() });
      }
      const { lines, dots } = groups.get(group)!;
      const [from, bend, to] = [
        { x: fromX, y: fromY },
        { x: bendX, y: bendY },
        { x, y },
      ].map(tiling.center);
      lines.moveTo(from.x, from.y);
      lines.lineTo(bend.x, bend.y);
      lines.lineTo(to.x, to.y);
      dots.moveTo(to.x, to.y);
      dots.lineTo(to.x + 0.001, to.y);
      if (shades[y * size.width + x + 1] > 0) crowded++;
    }
    this.strokes = [...groups.values()];
    this.isSparse = crowded < Math.max(FEW_NODES, (0.35 * leaps.length) / LEAP_FIELDS);
    this.picture = picture;
  }

  drawLines(scene: Scene): void {
    // Lines no wider than a pixel are drawn many times faster, which matters when thousands are in sight.
    const hairline = 0.99 / devicePixelRatio;
    this.stroke(scene, "lines", this.hasDots(scene) ? Math.max(1.5, 0.1 * scene.scale) : hairline);
  }

  /** These go over the path, which runs through some of them. */
  drawNodes(scene: Scene): void {
    const { scale, palette } = scene;
    if (this.hasDots(scene)) this.stroke(scene, "dots", Math.max(Math.min(1.5 * scale, 7), 0.5 * scale));
    if (this.picture?.next) drawCursor(scene, this.picture.next, palette.path);
  }

  private hasDots({ scale }: Scene): boolean {
    return this.isSparse && scale >= 2;
  }

  private stroke({ context, scale }: Scene, part: "lines" | "dots", pixels: number): void {
    context.save();
    context.lineWidth = pixels / scale;
    for (const strokes of this.strokes) {
      context.strokeStyle = strokes.color;
      context.globalAlpha = strokes.isOpen && part === "lines" ? 0.5 : 1;
      context.stroke(strokes[part]);
    }
    context.restore();
  }
}
