import type { IntList } from "../../assembly/int-list.js";
import type { Instance } from "./instance.js";

/** Replaces what a kernel list holds. */
export function writeList({ kernel }: Instance, list: IntList, values: readonly number[]): void {
  kernel.listClear(list);
  for (const value of values) kernel.listPush(list, value);
}

/** A copy of what a kernel list holds. */
export function readList(instance: Instance, list: IntList): Int32Array {
  return instance.ints(instance.kernel.listItems(list)).slice(0, instance.kernel.listLength(list));
}
