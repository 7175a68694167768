import { IndexKind, MOST_BYTES } from "../../../assembly/prepared/kinds.js";
import { explain } from "../../kernel/instance.js";
import { readList } from "../../kernel/lists.js";
import { Resource } from "../../kernel/resource.js";
import type { Terrain } from "../../grid/terrain.js";
import type { IndexPlan } from "../settings.js";
import { newSpace } from "./index-resource.js";

/** Which part of a preparation to do, and who hears of its progress. */
export interface Work {
  /** Only for a plan that `isSliceable`: which of how many equal parts. */
  readonly slice?: { readonly part: number; readonly parts: number };
  readonly onProgress?: (fraction: number) => void;
}

/** Whether the work is one flood per cell, so that parts can be done apart and their payloads joined end to end. */
export function isSliceable({ kind }: IndexPlan): boolean {
  return kind === IndexKind.BoundedJumps || kind === IndexKind.BoundedSteps || kind === IndexKind.FirstMove;
}

/** The error for a preparation that cannot fit in memory; undefined for one that can. */
export function sizeRefusal(terrain: Terrain, plan: IndexPlan, label: string): RangeError | undefined {
  const bytes = terrain.instance.kernel.estimateBytes(newSpace(terrain, plan), plan.kind, plan.setting);
  if (bytes < MOST_BYTES) return undefined;
  const megabytes = (count: number): string => `${Math.ceil(count / 2 ** 20)} MB`;
  return new RangeError(
    `preparing ${label} for this ${terrain.width} × ${terrain.height} grid needs about ${megabytes(bytes)} of memory, ` +
      `and the limit is ${megabytes(MOST_BYTES)}. Use "auto" or "jps".`,
  );
}

/** Does the work of a plan. The caller holds the terrain, since `onProgress` may edit the grid. */
export function preparePayload(terrain: Terrain, plan: IndexPlan, { slice, onProgress }: Work): Int32Array {
  const { instance } = terrain;
  const { kernel } = instance;
  let job: Resource<NonNullable<ReturnType<typeof kernel.newPreparation>>> | undefined;
  try {
    const handle = kernel.newPreparation(newSpace(terrain, plan), plan.kind, plan.setting);
    if (!handle) return new Int32Array(0);
    job = new Resource(instance, handle);
    if (slice !== undefined) kernel.slicePreparation(handle, slice.part, slice.parts);
    for (let fraction = kernel.stepPreparation(handle); fraction < 1; fraction = kernel.stepPreparation(handle)) {
      job.settle();
      onProgress?.(fraction);
    }
    const payload = readList(instance, kernel.preparedPayload(handle));
    job.release();
    job.settle();
    return payload;
  } catch (error) {
    job?.release();
    throw explain(instance, error, "prepare this index");
  }
}
