import type { Point } from "gridleap";
import { isWall } from "../maps/level.js";
import { element } from "../page/element.js";
import { count, duration, figures } from "../page/figures.js";
import { connect, type Remote } from "../page/remote.js";
import { oneAtATime } from "../page/ticker.js";
import { drawCross, drawCursor, drawMarker, drawPath } from "../stage/marks.js";
import { paletteOf } from "../stage/palette.js";
import type { Scene } from "../stage/scene.js";
import { Stage } from "../stage/stage.js";
import type { Store } from "../state/store.js";
import type { Report } from "./inquiry.js";
import { drawInspection } from "./inspection-drawing.js";
import { Remark } from "./remark.js";
import { SearchDrawing } from "./search-drawing.js";
import { sideForm, type SideName } from "./side-form.js";
import type { Inspection, Solver, SolverEvents } from "./solver.worker.js";
import type { Timing } from "./stopwatch.js";
import type { Tools } from "./tools.js";

const LABEL =
  "Map. Arrow keys move the cursor, Enter uses the tool, S and G place the start and the goal, plus and minus zoom.";

/** What a pane tells the view, which shares it with the other. */
export interface PaneEvents {
  onHover(cell: Point | undefined): void;
  onChange(): void;
}

/** One side of the comparison: its settings, its map and its figures. */
export class Pane {
  readonly element: HTMLElement;
  /** Undefined while there is no answer. */
  report: Report | undefined;
  timing: Timing | undefined;
  isStandIn = false;
  private readonly solver: Remote<Solver>;
  private readonly stage: Stage;
  private readonly drawing = new SearchDrawing();
  private readonly remark: Remark;
  private readonly figures = figures({ cost: "Cost", expanded: "Expanded", time: "Time" });
  private cursor: Point | undefined;
  private inspection: Inspection | undefined;

  constructor(
    private readonly store: Store,
    private readonly name: SideName,
    tools: Tools,
    signal: AbortSignal,
    private readonly events: PaneEvents,
  ) {
    this.remark = new Remark(() => store.update({ [name]: { algorithm: "auto" } }));
    this.stage = new Stage(store, LABEL, signal, {
      tint: () => (this.report?.picture && !this.inspection ? this.drawing.tint : undefined),
      draw: (scene) => this.draw(scene),
      press: (cell, reach) => tools.press(cell, reach),
      hover: (cell) => events.onHover(cell),
      key: (key, cursor) => tools.key(key, cursor),
    });
    const { heading, form } = sideForm(store, name, signal);
    this.stage.element.append(this.remark.element);
    const attributes = { class: "card pane", "aria-label": name === "left" ? "First search" : "Second search" };
    this.element = element("section", attributes, heading, form, this.stage.element, this.figures.element);

    const listeners: SolverEvents = {
      onReport: (report, isStandIn) => {
        this.remark.onReport(report, isStandIn, store.state[name].algorithm);
        this.show(report, isStandIn);
      },
      onTiming: (timing) => {
        this.timing = timing;
        this.showFigures();
      },
      onPreparing: (fraction) => this.remark.onPreparing(fraction),
      onRefusal: (message) => {
        this.remark.onRefusal(message);
        this.show(undefined, false);
      },
    };
    const worker = new Worker(new URL("./solver.worker.ts", import.meta.url), { type: "module" });
    const solver = (this.solver = connect<Solver>(worker, signal, listeners));
    store.watch(
      ["level"],
      ({ level }) => {
        this.report = this.inspection = this.cursor = undefined;
        void solver.load(level);
      },
      signal,
    );
    store.watch(
      ["level", name, "start", "goals", "avoid"],
      ({ [name]: side, start, goals, avoid }) => {
        this.element.ariaBusy = "true";
        this.stage.redraw();
        void solver.ask({ side, start, goals, avoid });
      },
      signal,
    );
    store.watch(["step"], ({ step }) => solver.seek(step), signal);
    store.watchPaint((stroke) => solver.paint(stroke), signal);
    store.watch(["isDark"], () => this.paintPicture(), signal);
    store.watch(["hover"], () => this.inspect(), signal);
  }

  /** Marks a cell, and inspects it if that is asked for. */
  pointAt(cell: Point | undefined): void {
    this.cursor = cell;
    this.stage.redraw();
    this.inspect();
  }

  private readonly inspect = oneAtATime(async () => {
    const { cursor } = this;
    const { hover, level, [this.name]: side } = this.store.state;
    const isWanted = cursor && (hover === "paths" || (hover === "bounds" && side.bounds !== undefined));
    // Over a wall the last picture stays, or a sweep of the pointer would flicker.
    if (isWanted ? isWall(level, cursor.x, cursor.y) : !this.inspection) return;
    const inspection = isWanted ? await this.solver.inspect(cursor, hover === "bounds") : undefined;
    if (level !== this.store.state.level) return;
    this.inspection = inspection;
    this.remark.onInspection(inspection);
    this.stage.redraw();
  });

  private show(report: Report | undefined, isStandIn: boolean): void {
    this.report = report;
    this.isStandIn = isStandIn;
    this.paintPicture();
    this.inspect();
    this.showFigures();
  }

  private showFigures(): void {
    const [report, timing] = this.isStandIn ? [] : [this.report, this.timing];
    const cost = report?.isAtEnd ? report.outcome!.cost : Infinity;
    this.element.ariaBusy = String(!this.remark.isRefusal && !timing?.isFinal);
    this.figures.show({
      cost: cost < Infinity ? cost.toFixed(2) : undefined,
      expanded: report && count(report.shown),
      time: timing && duration(timing.milliseconds),
    });
    this.events.onChange();
  }

  private paintPicture(): void {
    const { level } = this.store.state;
    if (this.report?.picture) this.drawing.update(this.report.picture, level, paletteOf(this.store.state));
    this.stage.redraw();
  }

  private draw(scene: Scene): void {
    const { report, inspection, cursor } = this;
    const { start, goals, avoid } = this.store.state;
    const { palette } = scene;
    if (inspection) drawInspection(scene, inspection);
    else if (report) {
      if (report.picture) this.drawing.drawLines(scene);
      if (report.outcome && report.isAtEnd) drawPath(scene, report.outcome.waypoints);
      if (report.picture) this.drawing.drawNodes(scene);
    }
    for (const cell of avoid) drawCross(scene, cell);
    drawMarker(scene, start, palette.start, "S");
    for (const goal of goals) drawMarker(scene, goal, palette.goal, "G");
    if (cursor) drawCursor(scene, cursor, palette.ink);
  }
}
