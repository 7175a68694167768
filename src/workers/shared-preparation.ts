import { concatenate } from "../base/concatenate.js";
import { isSliceable } from "../finder/indexes/preparation.js";
import type { PrepareOptions } from "../finder/pathfinder.js";
import type { Crew, Task } from "./crew.js";
import type { Snapshot } from "./protocol.js";

/** Floods differ in cost from one part of a map to another, so each worker takes several parts. */
const PARTS_PER_WORKER = 8;

/** Options of a preparation in workers. */
export interface AsyncPrepareOptions extends PrepareOptions {
  /** Rejects the promise with the signal's reason. */
  signal?: AbortSignal | undefined;
}

/** The payload of a snapshot's plan, made by as many of the crew as the plan can use. */
export async function sharePreparation(
  crew: Crew,
  snapshot: Snapshot,
  { onProgress, signal }: AsyncPrepareOptions,
): Promise<Int32Array> {
  const parts = isSliceable(snapshot.settings.plan!) && crew.size > 1 ? crew.size * PARTS_PER_WORKER : 1;
  const fractions = new Array<number>(parts).fill(0);
  const slices = new Array<Int32Array>(parts);
  let isOver = false;
  let fail: (reason: unknown) => void;
  const failure = new Promise<never>((_, reject) => (fail = reject));

  const report = (part: number, fraction: number): void => {
    fractions[part] = fraction;
    try {
      if (!isOver) onProgress?.(fractions.reduce((sum, each) => sum + each) / parts);
    } catch (error) {
      isOver = true;
      fail(error);
    }
  };
  const tasks = fractions.map((_, part): Task => async (thread) => {
    if (isOver) return;
    thread.onProgress = (fraction) => report(part, fraction);
    slices[part] = await thread.run(snapshot, (remote) => remote.prepare(part, parts));
    report(part, 1);
  });
  try {
    report(0, 0);
    await Promise.race([failure, crew.run(tasks, signal)]);
  } finally {
    isOver = true;
  }
  return concatenate(slices, Int32Array);
}
