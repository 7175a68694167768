import type { Point } from "../base/point.js";
import type { Grid } from "../grid/grid.js";
import { packPoint, unpackPoint } from "../grid/packed.js";
import type { KernelMap } from "../kernel/kernel-map.js";
import type { KernelView } from "../kernel/kernel-view.js";
import type { FieldHandle } from "../kernel/names.js";
import { writeQuestion, type Conditions } from "../kernel/records.js";
import { Resource } from "../kernel/resource.js";
import type { FlowField } from "./flow-field.js";
import type { Goal } from "./query-options.js";
import { packGoals } from "./question.js";
import type { Settings } from "../settings/settings.js";

/** A flow field that takes no memory before its first question, and is made again if it has been let go. */
export class LazyField implements FlowField {
  private field: Resource<FieldHandle> | undefined;
  private view: KernelView | undefined;
  /** Whether the kernel's field has these goals. */
  private isAimed = false;
  private isDisposed = false;

  constructor(
    private readonly grid: Grid,
    private readonly settings: Settings,
    private goals: readonly number[],
    private readonly conditions: Conditions,
  ) {}

  costAt(point: Point): number {
    return this.ask(point, false);
  }

  next(point: Point): Point | undefined {
    const next = this.ask(point, true);
    return next < 0 ? undefined : unpackPoint(next);
  }

  retarget(goals: Goal | readonly Goal[]): void {
    const packed = packGoals(goals, this.grid);
    if (packed.length === this.goals.length && packed.every((goal, i) => goal === this.goals[i])) return;
    this.goals = packed;
    this.isAimed = false;
  }

  dispose(): void {
    this.drop();
    this.isDisposed = true;
  }

  private ask(point: Point, wantsNext: boolean): number {
    if (this.isDisposed) throw new Error("the flow field was used after dispose(). Make a new one.");
    const packed = packPoint(point, this.grid, "point");
    const { map } = this.grid.store;
    try {
      const field = this.view?.isOf(map) && this.field!.use() ? this.field! : this.make(map);
      const { kernel } = map.instance;
      if (!this.isAimed) {
        writeQuestion(map.instance, { start: 0, goals: this.goals, conditions: this.conditions });
        kernel.beginField(field.handle);
        this.isAimed = true;
      }
      const answer = wantsNext ? kernel.fieldNext(field.handle, packed) : kernel.fieldCost(field.handle, packed);
      field.settle(map);
      return answer;
    } catch (error) {
      this.drop();
      throw map.abandon(error, "work out this flow field");
    }
  }

  private make(map: KernelMap): Resource<FieldHandle> {
    const { instance } = map;
    this.drop();
    const view = map.view(this.settings.movement);
    this.field = new Resource(instance, instance.kernel.newField(view.handle), {
      measure: instance.kernel.fieldBytes,
      isCache: true,
    });
    this.view = view;
    return this.field;
  }

  private drop(): void {
    this.field?.release();
    this.field = this.view = undefined;
    this.isAimed = false;
  }
}
