// Slow, plain answers, written from the manual. Nothing here is shared with the kernel.

const STEPS = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => ({ dx, dy }))).filter(({ dx, dy }) => dx || dy);

/** How one unit may move over a `PlainGrid` during one query. */
export class Rules {
  /** `standing` lists the places where the unit counts as free to be, whatever is there. */
  constructor(grid, { diagonals, diagonalCost, agentSize } = {}, { avoid = [], standing = [] } = {}) {
    this.grid = grid;
    this.diagonals = diagonals ?? "no-corner-cutting";
    this.diagonalCost = diagonalCost ?? Math.SQRT2;
    this.size = agentSize ?? 1;
    this.walls = [...grid.walls];
    for (const cell of avoid) this.walls[this.key(cell)] = true;
    for (const cell of standing.flatMap((place) => this.footprint(place))) {
      if (grid.contains(cell.x, cell.y)) this.walls[this.key(cell)] = false;
    }
  }

  key({ x, y }) {
    return y * this.grid.width + x;
  }

  footprint({ x, y }) {
    return Array.from({ length: this.size ** 2 }, (_, at) => ({
      x: x + (at % this.size),
      y: y + Math.floor(at / this.size),
    }));
  }

  fits({ x, y }) {
    for (let row = y; row < y + this.size; row++) {
      for (let column = x; column < x + this.size; column++) {
        if (!this.grid.contains(column, row) || this.walls[row * this.grid.width + column]) return false;
      }
    }
    return true;
  }

  charge(cell) {
    return this.grid.finiteCosts[this.key(cell)];
  }

  /** Whether nothing lies between two cells that touch. The cells themselves are not looked at. */
  canCross(from, to, diagonals = this.diagonals) {
    if (from.x === to.x || from.y === to.y) return !this.grid.isMoveBlocked(from, to);
    const isOpen = (by) => this.fits(by) && !this.grid.isMoveBlocked(from, by) && !this.grid.isMoveBlocked(by, to);
    const routes = Number(isOpen({ x: from.x, y: to.y })) + Number(isOpen({ x: to.x, y: from.y }));
    return routes >= { always: 0, "one-side-free": 1, "no-corner-cutting": 2, never: 3 }[diagonals];
  }

  /** `Infinity` for anything but a legal step to a neighbor. */
  stepCost(from, to) {
    const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
    if (Math.max(across, down) !== 1 || !this.fits(to) || !this.canCross(from, to)) return Infinity;
    return (across && down ? this.diagonalCost : 1) * this.charge(to);
  }

  stepsFrom(from) {
    return STEPS.map(({ dx, dy }, heading) => {
      const to = { x: from.x + dx, y: from.y + dy };
      return { to, heading, cost: this.stepCost(from, to) };
    }).filter(({ cost }) => cost < Infinity);
  }

  /** The cost of walking these cells in order; `Infinity` if that cannot be done. */
  walk(cells) {
    if (!this.fits(cells[0])) return Infinity;
    return cells.slice(1).reduce((sum, cell, at) => sum + this.stepCost(cells[at], cell), 0);
  }

  /** Whether the line between two cell centers is clear. The end cells are not looked at. */
  sees(a, b) {
    const cells = cellsOnLine(a, b);
    const rule = this.diagonals === "never" ? "no-corner-cutting" : this.diagonals;
    return (
      cells.slice(1, -1).every((cell) => this.fits(cell)) &&
      cells.slice(1).every((cell, at) => this.canCross(cells[at], cell, rule))
    );
  }

  /** Dijkstra's algorithm: `{ x, y, cost }` for each cell in reach, cheapest first, by `key`. */
  flood(start, price = (step) => step.cost) {
    const settled = new Map();
    const queue = this.fits(start) ? [{ x: start.x, y: start.y, cost: 0 }] : [];
    while (queue.length > 0) {
      const cell = queue.pop();
      if (settled.has(this.key(cell))) continue;
      settled.set(this.key(cell), cell);
      for (const step of this.stepsFrom(cell)) {
        if (settled.has(this.key(step.to))) continue;
        const cost = cell.cost + price(step);
        const place = queue.findLastIndex((other) => other.cost > cost) + 1;
        queue.splice(place, 0, { x: step.to.x, y: step.to.y, cost });
      }
    }
    return settled;
  }

  /** The fewest turns of any cheapest path from the start to one of the ends. */
  fewestTurns(start, ends) {
    const costs = this.flood(start);
    const wanted = new Set(ends.map((end) => this.key(end)));
    if (wanted.has(this.key(start))) return 0;
    const seen = new Set();
    // Each round adds one straight run, over steps that keep to a cheapest path.
    for (let turns = 0, corners = [start]; corners.length > 0; turns++) {
      const reached = [];
      for (const corner of corners) {
        for (const { dx, dy } of STEPS) {
          for (let from = corner; ;) {
            const to = { x: from.x + dx, y: from.y + dy };
            const cost = costs.get(this.key(from)).cost + this.stepCost(from, to);
            if (cost === Infinity || !isClose(cost, costs.get(this.key(to)).cost)) break;
            if (wanted.has(this.key(to))) return turns;
            if (!seen.has(this.key(to))) reached.push(to);
            seen.add(this.key(to));
            from = to;
          }
        }
      }
      corners = reached;
    }
    return Infinity;
  }

  /** Whether a unit at this place has arrived. */
  arrives(place, goal, within) {
    if (within === undefined) return place.x === goal.x && place.y === goal.y;
    return this.footprint(place).some(({ x, y }) => {
      const [across, down] = [Math.abs(x - goal.x), Math.abs(y - goal.y)];
      return (this.diagonals === "never" ? across + down : Math.max(across, down)) <= within;
    });
  }

  /** The right `status` and `cost` of a query, and the `ends` where a cheapest path may stop. */
  answer(start, goals, { within, maxCost = Infinity, closest = false } = {}) {
    const inReach = [...this.flood(start).values()].filter(({ cost }) => cost <= maxCost + 1e-9);
    const cheapest = (status, cells) => ({
      status,
      cost: cells[0].cost,
      ends: cells.filter(({ cost }) => isClose(cost, cells[0].cost)),
    });
    const arrivals = inReach.filter((cell) => goals.some((goal) => this.arrives(cell, goal, within)));
    if (arrivals.length > 0) return cheapest("found", arrivals);
    if (!closest || inReach.length === 0 || goals.length === 0) return { status: "none", cost: Infinity, ends: [] };
    const gap = ({ x, y }) => Math.min(...goals.map((goal) => (goal.x - x) ** 2 + (goal.y - y) ** 2));
    const least = Math.min(...inReach.map(gap));
    return cheapest(
      "partial",
      inReach.filter((cell) => gap(cell) === least),
    );
  }
}

/** The cells whose inside the line between two cell centers crosses, in order. */
export function cellsOnLine(a, b) {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const along = ({ x, y }) => (x - a.x) * dx + (y - a.y) * dy;
  const cells = [];
  for (let y = Math.min(a.y, b.y); y <= Math.max(a.y, b.y); y++) {
    for (let x = Math.min(a.x, b.x); x <= Math.max(a.x, b.x); x++) {
      // The line splits a cell when it has corners strictly on both sides.
      const offset = Math.abs((x - a.x) * dy - (y - a.y) * dx);
      if (offset === 0 || 2 * offset < Math.abs(dx) + Math.abs(dy)) cells.push({ x, y });
    }
  }
  return cells.sort((one, other) => along(one) - along(other));
}

/** The first and last of these cells, and each one where the direction changes. */
export function cornersOf(cells) {
  return cells.filter(({ x, y }, at) => {
    const [before, after] = [cells[at - 1], cells[at + 1]];
    return !before || !after || x - before.x !== after.x - x || y - before.y !== after.y - y;
  });
}

/** Equality of costs, but for rounding. */
export function isClose(a, b) {
  return a === b || Math.abs(a - b) <= 1e-9 + 1e-12 * Math.min(a, b);
}
