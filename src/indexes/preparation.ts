import type { KernelView } from "../kernel/kernel-view.js";
import { MOST_BYTES, type PreparationHandle } from "../kernel/names.js";
import { writeIndexPlan, type IndexPlan } from "../kernel/records.js";
import { Resource } from "../kernel/resource.js";
import type { SavedIndex } from "./held-index.js";

/** The error for a preparation that cannot fit in memory; undefined for one that can. */
export function sizeRefusal(view: KernelView, plan: IndexPlan, label: string): RangeError | undefined {
  const { instance, outline } = view.map;
  view.update();
  writeIndexPlan(instance, plan);
  const bytes = instance.kernel.estimateBytes(view.handle);
  if (bytes < MOST_BYTES) return undefined;
  const megabytes = (count: number): string => `${Math.ceil(count / 2 ** 20)} MB`;
  return new RangeError(
    `preparing ${label} for this ${outline.width} × ${outline.height} grid needs about ${megabytes(bytes)} of memory, ` +
      `and the limit is ${megabytes(MOST_BYTES)}. Use "auto" or "jps".`,
  );
}

/** The work of a plan, or one of several equal parts of it. Each step needs the map in the state that it began in. */
export class Preparation {
  /** Set by the last step. */
  result: SavedIndex | undefined;
  private job: Resource<PreparationHandle> | undefined;

  constructor(
    readonly view: KernelView,
    private readonly plan: IndexPlan,
    private readonly part = 0,
    private readonly parts = 1,
  ) {}

  /** Returns the share that is done. */
  step(): number {
    const { view } = this;
    const { instance } = view.map;
    const { kernel } = instance;
    try {
      view.update();
      writeIndexPlan(instance, this.plan);
      const job = (this.job ??= new Resource(instance, kernel.newPreparation(view.handle, this.part, this.parts)));
      const fraction = kernel.stepPreparation(job.handle, view.handle);
      if (fraction >= 1) {
        this.result = {
          kind: kernel.preparedKind(job.handle),
          payload: instance.ints(kernel.preparedPayload(job.handle)).slice(),
        };
        this.dispose();
      }
      view.map.settle();
      return fraction;
    } catch (error) {
      this.dispose();
      throw view.map.abandon(error, "prepare this index");
    }
  }

  dispose(): void {
    this.job?.release();
    this.job = undefined;
  }
}
