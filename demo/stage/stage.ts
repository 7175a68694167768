import type { Point } from "gridleap";
import { clip, contains } from "../maps/level.js";
import { iconButton } from "../page/controls.js";
import { element } from "../page/element.js";
import { wholeMap, type Layout } from "../state/state.js";
import type { Store } from "../state/store.js";
import { ARROWS, listenForGestures, ZOOM_KEYS, type Drag } from "./gestures.js";
import { Ground } from "./ground.js";
import type { Layer } from "./layer.js";
import { paletteOf } from "./palette.js";
import { Remark } from "./remark.js";
import type { Scene } from "./scene.js";
import { Surface } from "./surface.js";
import { TILINGS, type Tiling } from "./tiling.js";

/** What a view draws on a map, and what the visitor's actions there mean. */
export interface Actor {
  /** Squares, unless this says otherwise. */
  layout?(): Layout;
  tint?(): Layer | undefined;
  draw(scene: Scene): void;
  /** Begins a drag, and gives what its moves do. Without that, they pan. `reach` is a fingertip's or cursor's, in cells. */
  press?(cell: Point, reach: number): Drag | undefined;
  /** Whether a press there would do anything. */
  takes?(cell: Point, reach: number): boolean;
  /** The pointer or the keyboard's cursor is on a cell, or has left. */
  hover?(cell: Point | undefined): void;
  /** Enter or Space was pressed. */
  enter?(cursor: Point): void;
  /** Returns whether it used the key. */
  key?(key: string, cursor: Point): boolean;
}

const MARGIN = 10;
const LARGEST_SCALE = 64;
const LONG_STRIDE = 8;
/** How far from a marker, in pixels, a press still picks it up. */
const REACH = { finger: 24, mouse: 13 };

/** The map on a canvas, to pan and zoom. All stages share the state's camera, and so move together. */
export class Stage {
  readonly element: HTMLElement;
  readonly remark = new Remark();
  private readonly surface: Surface;
  private readonly ground = new Ground();
  private cursor: Point | undefined;

  constructor(
    private readonly store: Store,
    label: string,
    signal: AbortSignal,
    private readonly actor: Actor,
  ) {
    this.surface = new Surface(label, signal, (context) => this.draw(context));
    const { canvas } = this.surface;
    const zoomButtons = [
      iconButton("plus", "Zoom in", () => this.zoom(1.5)),
      iconButton("minus", "Zoom out", () => this.zoom(1 / 1.5)),
      iconButton("fit", "Fit the map", () => this.zoom(0)),
    ];
    this.element = element(
      "div",
      { class: "stage" },
      canvas,
      element("div", { class: "zoom" }, ...zoomButtons),
      this.remark.element,
    );

    store.watch(["level", "isDark"], (state) => this.ground.update(state.level, paletteOf(state)), signal);
    store.watch(["level", "layout", "isDark", "camera"], () => this.redraw(), signal);
    store.watchPaint(({ area }) => {
      this.ground.update(store.state.level, paletteOf(store.state), area);
      this.redraw();
    }, signal);

    listenForGestures(canvas, {
      press: (at, isTouch) => {
        const drag = actor.press?.(this.cellUnder(at), (isTouch ? REACH.finger : REACH.mouse) / this.scale);
        return drag && ((to) => drag(this.cellUnder(to)));
      },
      letsScroll: (at) =>
        store.state.camera.zoom === 1 && !actor.takes?.(this.cellUnder(at), REACH.finger / this.scale),
      hover: (at) => this.hover(at && this.cellUnder(at)),
      pan: (dx, dy) => this.lookAt(store.state.camera.x - dx / this.scale, store.state.camera.y - dy / this.rowScale),
      zoom: (factor, at) => this.zoom(factor, at),
    });
    canvas.addEventListener("keydown", (event) => {
      if (!event.ctrlKey && !event.metaKey && !event.altKey && this.useKey(event)) event.preventDefault();
    });
    canvas.addEventListener("blur", () => this.hover(undefined));
  }

  redraw(): void {
    this.surface.redraw();
  }

  private get tiling(): Tiling {
    return TILINGS[this.actor.layout?.() ?? "square"];
  }

  /** Pixels to a column. */
  private get scale(): number {
    const { level, camera } = this.store.state;
    const { rowHeight, overhang } = this.tiling;
    const across = (this.surface.width - 2 * MARGIN) / (level.width + overhang);
    const down = (this.surface.height - 2 * MARGIN) / (level.height * rowHeight + overhang);
    return camera.zoom * Math.max(Math.min(across, down), 0.01);
  }

  /** Pixels to a row. */
  private get rowScale(): number {
    return this.scale * this.tiling.rowHeight;
  }

  /** The place on the map, in columns, rows and their fractions, under a point of the canvas. */
  private placeUnder({ x, y }: Point): Point {
    const { scale, rowScale, surface } = this;
    const { camera } = this.store.state;
    return { x: camera.x + (x - surface.width / 2) / scale, y: camera.y + (y - surface.height / 2) / rowScale };
  }

  private cellUnder(point: Point): Point {
    const { x, y } = this.placeUnder(point);
    return this.tiling.cellAt({ x, y: y * this.tiling.rowHeight });
  }

  private lookAt(x: number, y: number, zoom = this.store.state.camera.zoom): void {
    const { width, height } = this.store.state.level;
    this.store.update({ camera: { x: Math.min(Math.max(x, 0), width), y: Math.min(Math.max(y, 0), height), zoom } });
  }

  /** Zooms so that the place under `at` stays there. Zooming all the way out centers the map. */
  private zoom(factor: number, at?: Point): void {
    const { camera, level } = this.store.state;
    const change = Math.min(factor, Math.max(LARGEST_SCALE / this.scale, 1));
    if (camera.zoom * change <= 1.001) return this.store.update({ camera: wholeMap(level) });
    const { x, y } = at ? this.placeUnder(at) : camera;
    this.lookAt(x + (camera.x - x) / change, y + (camera.y - y) / change, camera.zoom * change);
  }

  private hover(cell: Point | undefined): void {
    if (cell && !contains(this.store.state.level, cell)) cell = undefined;
    if (cell?.x === this.cursor?.x && cell?.y === this.cursor?.y) return;
    this.cursor = cell;
    this.actor.hover?.(cell);
  }

  private useKey({ key, shiftKey }: KeyboardEvent): boolean {
    const { level, start, camera } = this.store.state;
    const cursor = this.cursor && contains(level, this.cursor) ? this.cursor : start;
    const [arrow, factor] = [ARROWS[key], ZOOM_KEYS[key]];
    if (factor !== undefined) this.zoom(factor);
    else if (key === "Enter" || key === " ") this.actor.enter?.(cursor);
    else if (arrow === undefined) return this.actor.key?.(key, cursor) ?? false;
    else {
      const stride = shiftKey ? LONG_STRIDE : 1;
      const { x, y } = clip(level, {
        x: cursor.x + stride * arrow.x,
        y: cursor.y + stride * arrow.y,
        width: 1,
        height: 1,
      });
      this.hover({ x, y });
      const isInSight =
        Math.abs(x + 0.5 - camera.x) * this.scale < this.surface.width / 2 &&
        Math.abs(y + 0.5 - camera.y) * this.rowScale < this.surface.height / 2;
      if (!isInSight) this.lookAt(x + 0.5, y + 0.5);
    }
    return true;
  }

  private draw(context: CanvasRenderingContext2D): void {
    const { scale, surface, tiling } = this;
    const { level } = this.store.state;
    const palette = paletteOf(this.store.state);
    const corner = this.placeUnder({ x: 0, y: 0 });
    // Hexagons reach into the rows and columns beside their own.
    const visible = clip(level, {
      x: Math.floor(corner.x) - 1,
      y: Math.floor(corner.y) - 1,
      width: Math.ceil(surface.width / scale) + 3,
      height: Math.ceil(surface.height / this.rowScale) + 3,
    });
    const scene = { context, level, palette, tiling, scale, visible };
    context.fillStyle = palette.wall;
    context.fillRect(0, 0, surface.width, surface.height);
    context.scale(scale, scale);
    context.translate(-corner.x, -corner.y * tiling.rowHeight);
    this.ground.draw(scene, this.actor.tint?.());
    this.actor.draw(scene);
  }
}
