import { element } from "../page/element.js";

/** A canvas that fills its box at the screen's resolution, and is drawn at most once a frame, in CSS pixels. */
export class Surface {
  readonly canvas: HTMLCanvasElement;
  width = 1;
  height = 1;
  private isStale = false;

  constructor(
    label: string,
    signal: AbortSignal,
    private readonly draw: (context: CanvasRenderingContext2D) => void,
  ) {
    this.canvas = element("canvas", { tabindex: 0, role: "application", "aria-label": label });
    const observer = new ResizeObserver(([{ contentRect }]) => {
      [this.width, this.height] = [contentRect.width, contentRect.height];
      this.canvas.width = Math.round(this.width * devicePixelRatio);
      this.canvas.height = Math.round(this.height * devicePixelRatio);
      this.render();
    });
    observer.observe(this.canvas);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  redraw(): void {
    if (this.isStale) return;
    this.isStale = true;
    requestAnimationFrame(() => this.render());
  }

  private render(): void {
    this.isStale = false;
    const context = this.canvas.getContext("2d", { alpha: false })!;
    context.save();
    context.scale(this.canvas.width / this.width, this.canvas.height / this.height);
    context.lineCap = context.lineJoin = "round";
    this.draw(context);
    context.restore();
  }
}
