// `Grid` is a function with enumerable methods, as the original's is, and not a class: programs inherit from it with
// `Grid.call(this, …)`, and copy it with `for … in`. Such a copy has `nodes` and no store, and every method allows that.
import { checkCell, type Size } from "../base/point.js";
import { CellStore } from "./cell-store.js";
import type { DiagonalMovement } from "./diagonal-movement.js";
import { readWalls, sizeOfMatrix, type Matrix } from "./matrix.js";
import { innerNeighbors, mapNeighbors } from "./neighbors.js";
import type { Node } from "./node.js";
import { numeric } from "./numeric.js";
import { Walls } from "./walls.js";

/** All that a search needs of a grid. An object of your own will do, and it needs no size. */
export interface GridLike {
  /** The node of a cell, the same one each time. Outside the grid there is none. */
  getNodeAt(x: number, y: number): Pick<Node, "x" | "y">;
  /** The nodes that are one step away. */
  getNeighbors(node: Pick<Node, "x" | "y">, diagonalMovement: DiagonalMovement): Pick<Node, "x" | "y">[];
}

/** A map of walkable and blocked cells. As in `@types/pathfinding`, this is the type of the constructor too. */
export interface Grid {
  /* eslint-disable @typescript-eslint/no-misused-new -- one type for the constructor and what it makes */
  /** Makes a grid from `matrix[y][x]`, in which 0 is walkable and 1 blocked. */
  new (matrix: Matrix): Grid;
  /** Makes a grid that is all walkable, unless a matrix of the same size says otherwise. */
  new (width: number, height: number, matrix?: Matrix): Grid;
  /* eslint-enable @typescript-eslint/no-misused-new */

  /** The number of columns. */
  width: number;
  /** The number of rows. */
  height: number;
  /** The nodes, as `nodes[y][x]`. They are made when this is first read, and every later search reads them all. */
  nodes: Node[][];

  /** The node of a cell, the same one each time. Outside the grid there is none. */
  getNodeAt(x: number, y: number): Node;
  /** Whether a point lies inside the grid. */
  isInside(x: number, y: number): boolean;
  /** Whether a cell is walkable. No cell outside the grid is. */
  isWalkableAt(x: number, y: number): boolean;
  /** Opens or blocks a cell. */
  setWalkableAt(x: number, y: number, walkable: boolean): void;
  /** The nodes that are one step away. Override it to change how units move; finders then take a slower route. */
  getNeighbors(node: Node, diagonalMovement: DiagonalMovement): Node[];
  /** A plain `Grid` with the same cells walkable. The two share their memory until one of them is edited. */
  clone(): Grid;
}

const STORE = Symbol("store");

interface OwnGrid extends Grid {
  [STORE]?: CellStore;
  _buildNodes: (width: number, height: number, matrix?: Matrix) => Node[][];
}

/** Makes a grid. */
export const Grid = function Grid(
  this: OwnGrid,
  first: Matrix | number | Walls,
  second?: number,
  matrix?: Matrix,
): void {
  if (first instanceof Walls) return setUp(this, first);
  const isMatrix = typeof first === "object" && first !== null;
  if (isMatrix) matrix = first;
  const { width, height } = isMatrix ? sizeOfMatrix(first) : { width: numeric(first), height: numeric(second!) };
  if (this._buildNodes === METHODS._buildNodes || this._buildNodes === undefined) {
    return setUp(this, readWalls(width, height, matrix));
  }
  setUp(this, readWalls(width, height, undefined));
  this.nodes = this._buildNodes(width, height, matrix);
} as unknown as Grid;

const METHODS = {
  /** Private in the original, but subclasses override it to make nodes of their own. */
  _buildNodes(this: void, width: number, height: number, matrix?: Matrix): Node[][] {
    return new CellStore(readWalls(width, height, matrix)).expose();
  },

  getNodeAt(this: OwnGrid, x: number, y: number): Node {
    const store = this[STORE];
    if (store === undefined || store.isExposed) return this.nodes[y]?.[x];
    return contains(this, x, y) ? store.nodeAt(x, y) : (undefined as never);
  },

  isInside(this: OwnGrid, x: number, y: number): boolean {
    return contains(this, x, y);
  },

  isWalkableAt(this: OwnGrid, x: number, y: number): boolean {
    if (!this.isInside(x, y)) return false;
    const store = this[STORE];
    if (store === undefined || store.isExposed) return Boolean(exposedNodeAt(this, x, y).walkable);
    return store.isWalkableAt(x, y);
  },

  setWalkableAt(this: OwnGrid, x: number, y: number, walkable: boolean): void {
    const store = this[STORE];
    if (store === undefined || store.isExposed) exposedNodeAt(this, x, y).walkable = walkable;
    else store.setWalkableAt(x, y, walkable);
  },

  getNeighbors(this: OwnGrid, node: Node, diagonalMovement: DiagonalMovement): Node[] {
    const { x, y } = node;
    const isInner = x > 0 && y > 0 && x < this.width - 1 && y < this.height - 1;
    if (!isInner || !hasUsualCells(this)) return mapNeighbors(this, x, y, diagonalMovement, walkableNodeAt);
    // No neighbor can be outside the grid and no override wants to be asked, so the nodes are read directly.
    const store = this[STORE];
    const rows = store === undefined || store.isExposed ? this.nodes : store.rowsAround(y);
    return innerNeighbors(rows, x, y, diagonalMovement);
  },

  clone(this: OwnGrid): Grid {
    const walls = this[STORE]?.currentWalls(this);
    if (walls !== undefined) return new Grid(walls.share() as never);
    const copy = new Grid(this.width, this.height);
    for (let y = 0; y < copy.height; y++) {
      for (let x = 0; x < copy.width; x++) copy.setWalkableAt(x, y, nodeAt(this, x, y).walkable);
    }
    return copy;
  },
};
Object.assign(Grid.prototype as object, METHODS);

// An own, enumerable property, so that `structuredClone`, `JSON.stringify` and a spread all take the nodes along.
const NODES = {
  enumerable: true,
  configurable: true,
  get(this: OwnGrid): Node[][] {
    return this[STORE]!.expose();
  },
  set(this: OwnGrid, rows: Node[][]): void {
    attach(this, this[STORE]!.withRows(rows));
  },
};

function setUp(grid: OwnGrid, walls: Walls): void {
  grid.width = walls.width;
  grid.height = walls.height;
  Object.defineProperty(grid, "nodes", NODES);
  attach(grid, new CellStore(walls));
}

/** The store is not enumerable, so that no copy of the grid shares it. */
function attach(grid: OwnGrid, store: CellStore): void {
  Object.defineProperty(grid, STORE, { value: store, configurable: true });
}

function nodeAt(grid: OwnGrid, x: number, y: number): Node {
  const store = grid[STORE];
  return store === undefined || store.isExposed ? exposedNodeAt(grid, x, y) : store.nodeAt(x, y);
}

function walkableNodeAt(grid: OwnGrid, x: number, y: number): Node | undefined {
  return grid.isWalkableAt(x, y) ? nodeAt(grid, x, y) : undefined;
}

function exposedNodeAt(grid: Grid, x: number, y: number): Node {
  return grid.nodes[y]?.[x] ?? refuseCell(grid, x, y, "cell");
}

function contains({ width, height }: Size, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

/** Throws the reason why a grid has no node at a point; `role` names the point. */
export function refuseCell(grid: object & Partial<Size>, x: number, y: number, role: string): never {
  if (grid.width !== undefined) checkCell(x, y, grid as Size, role);
  throw new RangeError(`the grid has no node at ${role} (${x}, ${y}).`);
}

/** Whether the grid's neighbors are the usual ones, given what its `isWalkableAt` says. */
export function hasUsualNeighbors(grid: GridLike): grid is Grid {
  return grid.getNeighbors === METHODS.getNeighbors;
}

function hasUsualCells(grid: Grid): boolean {
  return grid.isWalkableAt === METHODS.isWalkableAt && grid.isInside === METHODS.isInside;
}

/** The walls for the kernel to search, or undefined if a search must go through the grid's methods. */
export function wallsOf(grid: GridLike): Walls | undefined {
  return hasUsualNeighbors(grid) && hasUsualCells(grid) ? (grid as OwnGrid)[STORE]?.currentWalls(grid) : undefined;
}
