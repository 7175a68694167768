import type { FlowField as KernelField } from "../../assembly/query/flow-field.js";
import { explain } from "../kernel/instance.js";
import { writeList } from "../kernel/lists.js";
import { Resource } from "../kernel/resource.js";
import type { Grid } from "../grid/grid.js";
import { packGoals, packPoint, unpackPoint } from "../grid/packed.js";
import type { Point } from "../base/point.js";
import type { Terrain } from "../grid/terrain.js";
import type { FlowField } from "./flow-field.js";
import { checkTerrain, type Settings } from "./settings.js";

/** A flow field that starts over, at the next question, whenever its goals or its grid have changed. */
export class LazyField implements FlowField {
  private field: Resource<KernelField> | undefined;
  /** What the kernel's field was begun on; undefined when it must begin again. */
  private terrain: Terrain | undefined;
  private version = 0;
  private isDisposed = false;

  constructor(
    private readonly grid: Grid,
    private readonly settings: Settings,
    private goals: readonly number[],
    private readonly avoid: readonly number[],
  ) {}

  costAt(point: Point): number {
    return this.ask(point, "fieldCost");
  }

  next(point: Point): Point | undefined {
    const next = this.ask(point, "fieldNext");
    return next < 0 ? undefined : unpackPoint(next);
  }

  retarget(goals: Point | readonly Point[]): void {
    const packed = packGoals(goals, this.grid);
    if (packed.length === this.goals.length && packed.every((goal, i) => goal === this.goals[i])) return;
    this.goals = packed;
    this.terrain = undefined;
  }

  dispose(): void {
    this.drop();
    this.isDisposed = true;
  }

  private ask(point: Point, question: "fieldCost" | "fieldNext"): number {
    if (this.isDisposed) throw new Error("the flow field was used after dispose(). Make a new one.");
    const packed = packPoint(point, this.grid, "point");
    const { store } = this.grid;
    if (this.field === undefined) store.makeRoom();
    const { terrain, version } = store;
    const isStale = terrain !== this.terrain || version !== this.version;
    if (isStale) checkTerrain(this.settings, terrain);
    try {
      const field = isStale ? this.begin(terrain, version) : this.field!;
      const answer = terrain.instance.kernel[question](field.handle, packed);
      field.settle(terrain);
      return answer;
    } catch (error) {
      this.field?.instance.kernel.abandonField(this.field.handle);
      this.drop();
      throw explain(terrain.instance, error, "work out this flow field");
    }
  }

  private begin(terrain: Terrain, version: number): Resource<KernelField> {
    const { instance } = terrain;
    const { kernel } = instance;
    const { rule, agentSize, diagonalCost } = this.settings;
    if (this.field?.instance !== instance) {
      // A field that follows its grid to another instance is in use. Counting it there would drive the grid on again.
      const measure = this.field === undefined ? kernel.fieldBytes : undefined;
      this.drop();
      this.field = new Resource(instance, kernel.newField(terrain.handle), measure);
    }
    const { handle } = this.field;
    kernel.configureSpace(kernel.fieldSpace(handle), terrain.handle, rule, agentSize, diagonalCost);
    writeList(instance, kernel.avoidedPoints(kernel.fieldPatch(handle)), this.avoid);
    writeList(instance, kernel.occupiedPoints(kernel.fieldPatch(handle)), this.goals);
    kernel.beginField(handle);
    this.terrain = terrain;
    this.version = version;
    return this.field;
  }

  private drop(): void {
    this.field?.release();
    this.field = this.terrain = undefined;
  }
}
