import type { Size } from "../base/point.js";
import { Strokes } from "./markup.js";
import type { Sheet } from "./sheet.js";

const STEPS = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => [dx, dy])).filter(([dx, dy]) => dx || dy);

/** Square cells. A run of them is one stroke, a cell wide. */
export function squareSheet({ width, height }: Size): Sheet {
  return {
    width,
    height,
    isByColumns: false,
    side: 1,
    center: ({ x, y }) => ({ x: x + 0.5, y: y + 0.5 }),
    around: ({ x, y }) => STEPS.map(([dx, dy]) => ({ x: x + dx, y: y + dy })),
    newArea() {
      const strokes = new Strokes();
      return {
        addRun: (y, x, length) => strokes.add(x, y + 0.5, length, 0),
        paint: (name, color, attributes, children) => strokes.toElement(name, color, 1, attributes, children),
      };
    },
    outlines(color, pixels, attributes) {
      const lines = new Strokes();
      for (let x = 0; x <= width; x++) lines.add(x, 0, 0, height);
      for (let y = 0; y <= height; y++) lines.add(0, y, width, 0);
      return lines.toElement("grid", color, 1 / pixels, attributes);
    },
  };
}
