import type { Grid as KernelGrid } from "../grid/grid.js";
import type { Size } from "../base/point.js";
import { show } from "../base/show.js";
import { lazyArray } from "./lazy-array.js";
import { Node } from "./node.js";

const CELLS = Symbol("cells");

interface BoundNode extends Node {
  readonly [CELLS]: KernelGrid;
}

// An own, enumerable property, so that a node can be spread, compared and written as JSON like a plain one.
const WALKABLE: PropertyDescriptor = {
  enumerable: true,
  configurable: true,
  get(this: BoundNode): boolean {
    return !this[CELLS].isBlocked(this.x, this.y);
  },
  set(this: BoundNode, walkable: unknown): void {
    this[CELLS].setBlocked(this.x, this.y, !walkable);
  },
};

/** The nodes of one grid. Each is made when it is first asked for, and keeps its `walkable` in the kernel. */
export class NodeTable {
  private readonly made: (Node[] | undefined)[] = [];
  private view: Node[][] | undefined;

  constructor(
    private readonly cells: KernelGrid,
    private readonly size: Size,
  ) {}

  /** What `grid.nodes` gives. */
  get rows(): Node[][] {
    const views: Node[][] = [];
    return (this.view ??= lazyArray(
      "nodes",
      this.size.height,
      (y) => (views[y] ??= this.rowView(y)),
      (y, row) => this.putRow(y, row),
    ));
  }

  set rows(rows: Node[][]) {
    checkLength(rows, this.size.height, "nodes");
    rows.forEach((row, y) => this.checkRow(y, row));
    rows.forEach((row, y) => this.putRow(y, row));
  }

  at(x: number, y: number): Node {
    const row = this.madeRow(y);
    if (row[x] === undefined) {
      const node = Object.create(Node.prototype) as Node;
      node.x = x;
      node.y = y;
      row[x] = this.bind(node);
    }
    return row[x];
  }

  private madeRow(y: number): Node[] {
    return (this.made[y] ??= new Array<Node>(this.size.width));
  }

  private rowView(y: number): Node[] {
    return lazyArray(
      `nodes[${y}]`,
      this.size.width,
      (x) => this.at(x, y),
      (x, node) => {
        checkNode(node, x, y);
        this.put(node);
      },
    );
  }

  private checkRow(y: number, row: Node[]): void {
    checkLength(row, this.size.width, `nodes[${y}]`);
    for (let x = 0; x < row.length; x++) checkNode(row[x], x, y);
  }

  private putRow(y: number, row: Node[]): void {
    this.checkRow(y, row);
    row.forEach((node) => this.put(node));
  }

  private put(node: Node): void {
    const { x, y, walkable } = node;
    this.cells.setBlocked(x, y, !walkable);
    // A node writes to one grid, so one that has a grid already is copied.
    if (CELLS in node) Object.assign(this.at(x, y), node);
    else this.madeRow(y)[x] = this.bind(node);
  }

  private bind(node: Node): Node {
    Object.defineProperty(node, "walkable", WALKABLE);
    return Object.defineProperty(node, CELLS, { value: this.cells });
  }
}

function checkLength(list: unknown, length: number, name: string): void {
  if (Array.isArray(list) && list.length === length) return;
  throw new RangeError(`${name} cannot be ${show(list)}: the grid needs ${length} there. Make a new Grid to resize.`);
}

function checkNode(node: Node, x: number, y: number): void {
  if (node?.x === x && node.y === y) return;
  const given = node?.x === undefined ? show(node) : `the node of (${show(node.x)}, ${show(node.y)})`;
  throw new TypeError(`nodes[${y}][${x}] cannot be ${given}. Give new Node(${x}, ${y}, walkable).`);
}
