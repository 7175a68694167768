// Hexagons are worked out as if they stood in rows; a layout by columns swaps x and y. Their corners lie on a lattice,
// so outlines are written in its whole numbers and scaled by a transform. The first cell has its center at (1, 2), and
// corners at (1, 0), (2, 1), (2, 3), (1, 4), (0, 3) and (0, 1). The next cell is 2 along, and the next row 3 across.
import type { Point, Size } from "../base/point.js";
import { element } from "./markup.js";
import type { Sheet } from "./sheet.js";

const SIDE = 1 / Math.sqrt(3);

/** The lattice's spacing along a row, and from row to row. */
const ALONG = 1 / 2;
const ACROSS = SIDE / 2;

/** Whether a layout shifts this row, or column, by half a cell. */
export function isShifted(layout: string, line: number): boolean {
  return (line & 1) === Number(layout.startsWith("odd"));
}

/** Hexagonal cells. A run of them is one filled outline. */
export function hexagonSheet({ width, height }: Size, layout: string): Sheet {
  const isByColumns = layout.endsWith("q");
  const turn = ({ x, y }: Point): Point => (isByColumns ? { x: y, y: x } : { x, y });
  const { x: length, y: lines } = turn({ x: width, y: height });
  const extent = turn({ x: (2 * length + 1) * ALONG, y: (3 * lines + 1) * ACROSS });
  const transform = isByColumns ? `matrix(0 ${ALONG} ${ACROSS} 0 0 0)` : `scale(${ALONG} ${ACROSS})`;
  const leftOf = (line: number, at: number): number => 2 * at + Number(isShifted(layout, line));
  const outline = (line: number, first: number, count: number): string =>
    `M${leftOf(line, first)} ${3 * line + 1}l${" 1-1 1 1".repeat(count)}v2l${"-1 1-1-1".repeat(count)}z`;

  return {
    width: extent.x,
    height: extent.y,
    isByColumns,
    side: SIDE,
    center(cell) {
      const { x, y } = turn(cell);
      return turn({ x: (leftOf(y, x) + 1) * ALONG, y: (3 * y + 2) * ACROSS });
    },
    around(cell) {
      const { x, y } = turn(cell);
      const slant = isShifted(layout, y) ? x + 1 : x - 1;
      return [-1, 1]
        .flatMap((d) => [
          { x: x + d, y },
          { x, y: y + d },
          { x: slant, y: y + d },
        ])
        .map(turn);
    },
    newArea() {
      let d = "";
      return {
        addRun: (line, first, count) => void (d += outline(line, first, count)),
        paint: (name, fill, attributes, children) =>
          d && element("path", { class: name, fill, ...attributes, transform, d }, children),
      };
    },
    outlines(stroke, _, attributes) {
      const d = Array.from({ length: lines }, (_, i) => outline(i, 0, length) + "m2 0v2m0-2".repeat(length - 1)).join(
        "",
      );
      return element("path", {
        class: "grid",
        stroke,
        "vector-effect": "non-scaling-stroke",
        ...attributes,
        transform,
        d,
      });
    },
  };
}
