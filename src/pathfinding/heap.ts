/** Negative if `a` comes out before `b`, and positive if after. */
export type Compare<Item> = (a: Item, b: Item) => number;

function ascending<Item>(a: Item, b: Item): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** Moves an item toward the root until it is in order, and gives its new place. */
function raise<Item>(items: Item[], place: number, compare: Compare<Item>): number {
  const item = items[place];
  for (let parent = (place - 1) >> 1; place > 0 && compare(item, items[parent]) < 0; parent = (place - 1) >> 1) {
    items[place] = items[parent];
    place = parent;
  }
  items[place] = item;
  return place;
}

/** Moves an item toward the leaves until it is in order. */
function sink<Item>(items: Item[], place: number, compare: Compare<Item>): void {
  const item = items[place];
  for (let child = 2 * place + 1; child < items.length; child = 2 * place + 1) {
    if (child + 1 < items.length && compare(items[child + 1], items[child]) < 0) child++;
    if (!(compare(items[child], item) < 0)) break;
    items[place] = items[child];
    place = child;
  }
  items[place] = item;
}

/** A binary heap, smallest item first. The static methods do the same on an array of your own. */
export class Heap<Item = unknown> {
  /** The order of the items. */
  cmp: Compare<Item>;
  /** The items, in heap order. */
  nodes: Item[] = [];

  constructor(cmp?: Compare<Item>) {
    this.cmp = cmp ?? ascending;
  }

  /** Adds an item to an array in heap order. */
  static push<Item>(array: Item[], item: Item, cmp: Compare<Item> = ascending): void {
    raise(array, array.push(item) - 1, cmp);
  }

  /** Takes the smallest item out of an array in heap order. */
  static pop<Item>(array: Item[], cmp: Compare<Item> = ascending): Item | undefined {
    const last = array.pop();
    return array.length === 0 ? last : Heap.replace(array, last!, cmp);
  }

  /** Pops, then pushes. */
  static replace<Item>(array: Item[], item: Item, cmp: Compare<Item> = ascending): Item | undefined {
    const smallest = array[0];
    array[0] = item;
    sink(array, 0, cmp);
    return smallest;
  }

  /** Pushes, then pops. */
  static pushpop<Item>(array: Item[], item: Item, cmp: Compare<Item> = ascending): Item {
    return array.length > 0 && cmp(array[0], item) < 0 ? Heap.replace(array, item, cmp)! : item;
  }

  /** Puts an array in heap order. */
  static heapify<Item>(array: Item[], cmp: Compare<Item> = ascending): void {
    for (let place = (array.length >> 1) - 1; place >= 0; place--) sink(array, place, cmp);
  }

  /** Restores heap order after one item has changed. */
  static updateItem<Item>(array: Item[], item: Item, cmp: Compare<Item> = ascending): void {
    const place = array.indexOf(item);
    if (place >= 0) sink(array, raise(array, place, cmp), cmp);
  }

  /** The `n` largest items of any array, largest first. */
  static nlargest<Item>(array: readonly Item[], n: number, cmp: Compare<Item> = ascending): Item[] {
    return Heap.nsmallest(array, n, (a, b) => cmp(b, a));
  }

  /** The `n` smallest items of any array, smallest first. */
  static nsmallest<Item>(array: readonly Item[], n: number, cmp: Compare<Item> = ascending): Item[] {
    const rest = array.slice();
    Heap.heapify(rest, cmp);
    return Array.from({ length: Math.min(n, rest.length) }, () => Heap.pop(rest, cmp)!);
  }

  /** Adds an item. */
  push(item: Item): void {
    Heap.push(this.nodes, item, this.cmp);
  }

  /** Takes out the smallest item. */
  pop(): Item | undefined {
    return Heap.pop(this.nodes, this.cmp);
  }

  /** The smallest item. */
  peek(): Item | undefined {
    return this.nodes[0];
  }

  /** Whether it holds an item. */
  contains(item: Item): boolean {
    return this.nodes.includes(item);
  }

  /** Pops, then pushes. */
  replace(item: Item): Item | undefined {
    return Heap.replace(this.nodes, item, this.cmp);
  }

  /** Pushes, then pops. */
  pushpop(item: Item): Item {
    return Heap.pushpop(this.nodes, item, this.cmp);
  }

  /** Restores the order after any number of items have changed. */
  heapify(): void {
    Heap.heapify(this.nodes, this.cmp);
  }

  /** Restores the order after one item has changed. */
  updateItem(item: Item): void {
    Heap.updateItem(this.nodes, item, this.cmp);
  }

  /** Takes out every item. */
  clear(): void {
    this.nodes = [];
  }

  /** Whether it holds no item. */
  empty(): boolean {
    return this.nodes.length === 0;
  }

  /** The number of items. */
  size(): number {
    return this.nodes.length;
  }

  /** Another heap with the same items and order. */
  clone(): Heap<Item> {
    const copy = new Heap(this.cmp);
    copy.nodes = this.toArray();
    return copy;
  }

  /** A copy of the items, in heap order. */
  toArray(): Item[] {
    return this.nodes.slice();
  }

  /** The same as `push`. */
  insert(item: Item): void {
    this.push(item);
  }

  /** The same as `peek`. */
  top(): Item | undefined {
    return this.peek();
  }

  /** The same as `peek`. */
  front(): Item | undefined {
    return this.peek();
  }

  /** The same as `contains`. */
  has(item: Item): boolean {
    return this.contains(item);
  }

  /** The same as `clone`. */
  copy(): Heap<Item> {
    return this.clone();
  }
}
