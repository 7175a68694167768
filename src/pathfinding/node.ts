/** A cell. Writing `walkable` on a node of a grid edits that grid. */
export class Node {
  /** The column. */
  x: number;
  /** The row. */
  y: number;
  /** Whether a unit may enter it. */
  walkable: boolean;

  constructor(x: number, y: number, walkable = true) {
    this.x = x;
    this.y = y;
    this.walkable = walkable;
  }
}
