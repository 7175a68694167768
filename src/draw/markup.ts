import type { Point } from "../base/point.js";

type Attributes = Record<string, string | number>;

/** An SVG element. Values are numbers or this library's own words, never a user's text, so nothing is escaped. */
export function element(tag: string, attributes: Attributes, children: string[] = []): string {
  const list = Object.entries(attributes).map(
    ([name, value]) => ` ${name}="${typeof value === "number" ? Number(value.toFixed(3)) : value}"`,
  );
  const content = children.filter(Boolean).join("\n");
  return `<${tag}${list.join("")}${content ? `>\n${content}\n</${tag}>` : "/>"}`;
}

/** Strokes that become one `<path>`. Each is written relative to the last, which keeps the numbers short. */
export class Strokes {
  private data = "";
  private x = 0;
  private y = 0;

  /** Adds a stroke from (x, y) that goes `dx` across and `dy` down. */
  add(x: number, y: number, dx: number, dy: number): void {
    const line = dy === 0 ? `h${dx}` : dx === 0 ? `v${dy}` : `l${dx} ${dy}`;
    this.data += `m${x - this.x} ${y - this.y}${line}`;
    this.x = x + dx;
    this.y = y + dy;
  }

  /** Adds a stroke between the centers of two cells. */
  join(from: Point, to: Point): void {
    this.add(from.x + 0.5, from.y + 0.5, to.x - from.x, to.y - from.y);
  }

  /** The `<path>` of class `name`, or "" if there are no strokes. */
  toElement(name: string, color: string, width: number, attributes: Attributes = {}): string {
    return (
      this.data && element("path", { class: name, stroke: color, "stroke-width": width, ...attributes, d: this.data })
    );
  }
}

/** The attributes that give strokes round ends. A stroke of no length is then a dot. */
export const ROUND = { "stroke-linecap": "round", "stroke-linejoin": "round" };

/** A circle on the center of a cell. */
export function circle(name: string, { x, y }: Point, radius: number, attributes: Attributes): string {
  return element("circle", { class: name, cx: x + 0.5, cy: y + 0.5, r: radius, ...attributes });
}
