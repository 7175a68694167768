/** A grid as the manual describes it, in plain arrays: what a real `Grid` is checked against. */
export class PlainGrid {
  constructor(width, height) {
    this.width = width;
    this.height = height;
    this.walls = new Array(width * height).fill(false);
    this.finiteCosts = new Array(width * height).fill(1);
    this.blockedMoves = new Set();
  }

  static fromRows(rows, legend = {}) {
    const grid = new PlainGrid(rows[0].length, rows.length);
    const costs = { ".": 1, "#": Infinity, ...legend };
    for (const { x, y } of grid.cells()) grid.setCost(x, y, costs[rows[y][x]]);
    return grid;
  }

  contains(x, y) {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  isBlocked(x, y) {
    return !this.contains(x, y) || this.walls[y * this.width + x];
  }

  setBlocked(x, y, blocked = true) {
    this.walls[y * this.width + x] = blocked;
  }

  getCost(x, y) {
    return this.isBlocked(x, y) ? Infinity : this.finiteCosts[y * this.width + x];
  }

  setCost(x, y, cost) {
    this.setBlocked(x, y, cost === Infinity);
    if (cost !== Infinity) this.finiteCosts[y * this.width + x] = cost;
  }

  fill({ x, y, width, height }, cost) {
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) this.setCost(column, row, cost);
    }
  }

  isMoveBlocked(from, to) {
    return this.blockedMoves.size > 0 && this.blockedMoves.has(`${from.x},${from.y} ${to.x},${to.y}`);
  }

  setMoveBlocked(from, to, blocked = true) {
    this.blockedMoves[blocked ? "add" : "delete"](`${from.x},${from.y} ${to.x},${to.y}`);
  }

  clone() {
    const copy = new PlainGrid(this.width, this.height);
    copy.walls = [...this.walls];
    copy.finiteCosts = [...this.finiteCosts];
    copy.blockedMoves = new Set(this.blockedMoves);
    return copy;
  }

  /** Every cell, row after row. */
  cells() {
    return this.walls.map((_, at) => ({ x: at % this.width, y: Math.floor(at / this.width) }));
  }

  /** Whether it has what jump point search needs: equal costs and no blocked moves. */
  isUniform() {
    return this.blockedMoves.size === 0 && new Set(this.finiteCosts.filter((_, at) => !this.walls[at])).size <= 1;
  }
}
