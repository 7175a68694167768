import { IntList } from "../int-list";
import { Ints } from "../target/arrays";

export { allocatedBytes, newDoubles, newInts } from "../target/arrays";

export function listItems(list: IntList): Ints {
  return list.items;
}

export function listLength(list: IntList): i32 {
  return list.length;
}

export function listClear(list: IntList): void {
  list.clear();
}

export function listPush(list: IntList, value: i32): void {
  list.push(value);
}
