import { IntList } from "../int-list";
import {
  Bytes,
  Doubles,
  Ints,
  newBytes,
  newDoubles,
  newInts,
  resizedBytes,
  resizedDoubles,
  resizedInts,
} from "../target/arrays";
import { greater } from "../target/integers";

/** A node's state is its heading, in the low four bits, and this flag once it is expanded. */
export const CLOSED: i32 = 16;
const HEADING: i32 = 15;

const PAGE_SHIFT: i32 = 6;
const PAGE_SIZE: i32 = 64;
const FIRST_CAPACITY: i32 = 256;
// A search this large is probably a flood. Doubling on from here would leave as much garbage as it holds.
const FLOOD: i32 = 1 << 21;

/**
 * The nodes of one search, numbered as they are generated, one array per field. A paged table finds a key's node.
 * Its entries are never cleared: one counts only if the node that it names has that key. So a query costs what
 * it visits, and never the size of the map.
 */
export class NodePool {
  count: i32 = 0;
  keys: Ints = newInts(FIRST_CAPACITY);
  parents: Ints = newInts(FIRST_CAPACITY);
  g: Doubles = newDoubles(FIRST_CAPACITY);
  states: Bytes = newBytes(FIRST_CAPACITY);

  private keyCount: i32 = 0;
  /** Where each page of keys starts in `table`; 0, a page that is never written, for one not yet in use. */
  private directory: Ints = newInts(0);
  private table: Ints = newInts(FIRST_CAPACITY);
  private readonly pages: IntList = new IntList();

  /** Forgets every node, and makes room for keys below `keyCount`. */
  reset(keyCount: i32): void {
    while (this.pages.length > 0) this.directory[this.pages.pop()] = 0;
    const pageCount = (keyCount >> PAGE_SHIFT) + 1;
    if (this.directory.length < pageCount) this.directory = newInts(pageCount);
    this.keyCount = keyCount;
    this.count = 0;
  }

  /** The node with this key, or -1. */
  // @inline
  find(key: i32): i32 {
    const node = this.table[this.directory[key >> PAGE_SHIFT] + (key & (PAGE_SIZE - 1))];
    return node >= 0 && node < this.count && this.keys[node] === key ? node : -1;
  }

  // @inline
  add(key: i32): i32 {
    let page = this.directory[key >> PAGE_SHIFT];
    if (page === 0) page = this.addPage(key >> PAGE_SHIFT);
    if (this.count === this.keys.length) this.grow();
    const node = this.count++;
    this.table[page + (key & (PAGE_SIZE - 1))] = node;
    this.keys[node] = key;
    return node;
  }

  // @inline
  isClosed(node: i32): bool {
    return ((this.states[node] as i32) & CLOSED) !== 0;
  }

  // @inline
  heading(node: i32): i32 {
    return (this.states[node] as i32) & HEADING;
  }

  bytes(): f64 {
    return 17.0 * this.keys.length + 4.0 * this.table.length + 4.0 * this.directory.length;
  }

  private addPage(page: i32): i32 {
    const start = (this.pages.length + 1) << PAGE_SHIFT;
    if (start + PAGE_SIZE > this.table.length) this.table = resizedInts(this.table, this.larger(this.table.length));
    this.pages.push(page);
    this.directory[page] = start;
    return start;
  }

  private grow(): void {
    const capacity = this.larger(this.count);
    this.parents = resizedInts(this.parents, capacity);
    this.g = resizedDoubles(this.g, capacity);
    this.states = resizedBytes(this.states, capacity);
    this.keys = resizedInts(this.keys, capacity);
  }

  private larger(capacity: i32): i32 {
    const full = this.keyCount + 2 * PAGE_SIZE;
    return capacity >= FLOOD && full <= 33 * FLOOD ? greater(full, capacity + PAGE_SIZE) : 2 * capacity;
  }
}
