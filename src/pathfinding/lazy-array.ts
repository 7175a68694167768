import { show } from "../base/show.js";

/** An array of fixed length whose items come from `read` and go to `write`. `name` is for messages. */
export function lazyArray<Item>(
  name: string,
  length: number,
  read: (index: number) => Item,
  write: (index: number, item: Item) => void,
): Item[] {
  function indexOf(key: string | symbol): number | undefined {
    const index = typeof key === "string" ? Number(key) : NaN;
    return Number.isInteger(index) && index >= 0 && index < length ? index : undefined;
  }

  // The slots are filled so that `forEach` and its like, which skip holes, visit them.
  return new Proxy(new Array<Item | undefined>(length).fill(undefined), {
    get(items, key, receiver): unknown {
      const index = indexOf(key);
      return index === undefined ? Reflect.get(items, key, receiver) : (items[index] = read(index));
    },
    set(_, key, item: Item): boolean {
      const index = indexOf(key);
      if (index === undefined) {
        throw new RangeError(`${name} has ${length} items, so ${show(key)} cannot be set. Make a new Grid to resize.`);
      }
      write(index, item);
      return true;
    },
  }) as Item[];
}
