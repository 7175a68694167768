/** A cell. Writing `walkable` on a node of a grid edits that grid. */
export interface Node {
  /** The column. */
  x: number;
  /** The row. */
  y: number;
  /** Whether a unit may enter it. */
  walkable: boolean;
}

/** Makes a node, which is walkable unless it is told otherwise. */
export const Node = function Node(this: Node, x: number, y: number, walkable = true): void {
  this.x = x;
  this.y = y;
  this.walkable = walkable;
} as unknown as { new (x: number, y: number, walkable?: boolean): Node; prototype: Node };
