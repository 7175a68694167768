import { checkSize } from "../base/limits.js";
import { checkCell, type Size } from "../base/point.js";
import { Grid as KernelGrid } from "../grid/wasm-grid.js";
import { show } from "../base/show.js";
import { mapNeighbors, type DiagonalMovement } from "./diagonal-movement.js";
import { NodeTable } from "./node-table.js";
import type { Node } from "./node.js";
import { numeric } from "./numeric.js";

/** `matrix[y][x]`: a truthy value is blocked, and a falsy one walkable. */
export type Matrix = ArrayLike<ArrayLike<unknown>>;

/** What a grid holds besides its size. */
class State {
  private table: NodeTable | undefined;

  constructor(
    readonly cells: KernelGrid,
    readonly size: Size,
  ) {}

  get nodes(): NodeTable {
    return (this.table ??= new NodeTable(this.cells, this.size));
  }
}

const STATE = Symbol("state");

/** A map of walkable and blocked cells. Searches never change it. */
export class Grid {
  /** The number of columns. */
  readonly width: number;
  /** The number of rows. */
  readonly height: number;

  /** Makes a grid from `matrix[y][x]`, in which 0 is walkable and 1 blocked. */
  constructor(matrix: Matrix);
  /** Makes a grid that is all walkable, unless a matrix of the same size says otherwise. */
  constructor(width: number, height: number, matrix?: Matrix);
  /** @internal */
  constructor(state: State);
  constructor(first: Matrix | number | State, height?: number, matrix?: Matrix) {
    const state = first instanceof State ? first : readState(first, height, matrix);
    this.width = state.size.width;
    this.height = state.size.height;
    // Not enumerable, or a deep copy of the grid would share its memory in the kernel without knowing.
    // Configurable, so that a reactive proxy may wrap it.
    Object.defineProperty(this, STATE, { value: state, configurable: true });
  }

  /** @internal Each grid's own property hides this one. */
  get [STATE](): State {
    throw new TypeError("the grid is a deep copy, which has no cells. Copy a grid with grid.clone().");
  }

  /** The nodes, as `nodes[y][x]`. Each is made when it is first read. */
  get nodes(): Node[][] {
    return this[STATE].nodes.rows;
  }

  set nodes(rows: Node[][]) {
    this[STATE].nodes.rows = rows;
  }

  /** The node of a cell, the same one each time. Outside the grid there is none. */
  getNodeAt(x: number, y: number): Node {
    [x, y] = [numeric(x), numeric(y)];
    if (!contains(this, x, y)) return undefined as never;
    checkCell(x, y, this, "cell");
    return this[STATE].nodes.at(x + 0, y + 0);
  }

  /** Whether a point lies inside the grid. */
  isInside(x: number, y: number): boolean {
    return contains(this, x, y);
  }

  /** Whether a cell is walkable. No cell outside the grid is. */
  isWalkableAt(x: number, y: number): boolean {
    return this.isInside(x, y) && !this[STATE].cells.isBlocked(numeric(x), numeric(y));
  }

  /** Opens or blocks a cell. */
  setWalkableAt(x: number, y: number, walkable: boolean): void {
    [x, y] = [numeric(x), numeric(y)];
    checkCell(x, y, this, "cell");
    this[STATE].cells.setBlocked(x, y, !walkable);
  }

  /** The nodes that are one step away. Override it to change how units move; finders then take a slower route. */
  getNeighbors(node: Node, diagonalMovement: DiagonalMovement): Node[] {
    const { nodes } = this[STATE];
    return mapNeighbors(this, node.x, node.y, diagonalMovement, (x, y) => nodes.at(x, y));
  }

  /** A plain `Grid` with the same cells walkable. It takes no time or memory until one of the two is edited. */
  clone(): Grid {
    const { cells, size } = this[STATE];
    return new Grid(new State(cells.clone(), size));
  }

  /** The size and the nodes, for `JSON.stringify`. */
  toJSON(): object {
    return { ...this, nodes: this.nodes };
  }
}

// Taken now, because a program may replace them on the prototype.
const { getNeighbors, isInside, isWalkableAt } = Grid.prototype as Record<keyof Grid, unknown>;

/** Whether the grid's neighbors are the usual ones, given what its `isWalkableAt` says. */
export function hasUsualNeighbors(grid: Grid): boolean {
  return grid.getNeighbors === getNeighbors;
}

/** The cells for the kernel to search, or undefined if the grid has methods of its own that a search must call. */
export function kernelCellsOf(grid: Grid): KernelGrid | undefined {
  const isUsual = hasUsualNeighbors(grid) && grid.isWalkableAt === isWalkableAt && grid.isInside === isInside;
  return isUsual ? grid[STATE].cells : undefined;
}

function contains({ width, height }: Size, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

function readState(first: Matrix | number, second: number | undefined, matrix: Matrix | undefined): State {
  const isMatrix = typeof first === "object" && first !== null;
  if (isMatrix) matrix = first;
  const given = matrix === undefined ? undefined : sizeOfMatrix(matrix);
  const size = isMatrix ? given! : { width: numeric(first), height: numeric(second!) };
  const { width, height } = size;
  // Programs hold an empty grid until their map has loaded. The kernel has none, so it gets a cell that nobody sees.
  const [columns, rows] = [width === 0 ? 1 : width, height === 0 ? 1 : height];
  checkSize(columns, rows);
  if (given !== undefined && (given.width !== width || given.height !== height)) {
    throw new RangeError(`Matrix size does not fit: it is ${given.width} × ${given.height}, not ${width} × ${height}.`);
  }
  if (given === undefined) return new State(new KernelGrid(columns, rows), size);
  const blocked = new Uint8Array(columns * rows);
  for (let y = 0; y < height; y++) {
    const row = matrix![y];
    for (let x = 0; x < width; x++) blocked[y * width + x] = row[x] ? 1 : 0;
  }
  return new State(KernelGrid.fromArray(blocked, columns), size);
}

function sizeOfMatrix(matrix: Matrix): Size {
  if (typeof matrix?.length !== "number") throw new TypeError(`the matrix is ${show(matrix)}. Give an array of rows.`);
  for (let y = 0; y < matrix.length; y++) {
    // Every character is truthy, "0" too, so a row of text would be all wall.
    if (typeof matrix[y] !== "object" || typeof matrix[y]?.length !== "number") {
      throw new TypeError(`row ${y} of the matrix is ${show(matrix[y])}. Give an array such as [0, 1, 0].`);
    }
  }
  return { width: matrix[0]?.length ?? 0, height: matrix.length };
}
