// Where cells lie: who their neighbors are, and how far apart they are.

const SQUARE_STEPS = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => [dx, dy])).filter(([dx, dy]) => dx || dy);
/** In axial coordinates, these six are the same for every hexagon. */
const HEXAGON_STEPS = SQUARE_STEPS.filter(([dq, dr]) => dq !== dr);

export const HEXAGONS = ["odd-r", "even-r", "odd-q", "even-q"];

export const isSameCell = (a, b) => a.x === b.x && a.y === b.y;

/** The cells of a rectangle, row after row. A point is a rectangle of one cell. */
export function cellsOf({ x, y, width = 1, height = 1 }) {
  return Array.from({ length: width * height }, (_, at) => ({ x: x + (at % width), y: y + Math.floor(at / width) }));
}

export function layoutOf({ width, height, layout = "square", wrap }) {
  return layout === "square" ? new Squares(width, height, wrap) : new Hexagons(layout);
}

class Squares {
  constructor(width, height, wrap) {
    // The distance after which an axis repeats.
    this.periodX = wrap === "x" || wrap === "both" ? width : Infinity;
    this.periodY = wrap === "y" || wrap === "both" ? height : Infinity;
  }

  /** Brings a point back across the edges that join. */
  wrapped({ x, y }) {
    const fold = (value, period) => (period === Infinity ? value : ((value % period) + period) % period);
    return { x: fold(x, this.periodX), y: fold(y, this.periodY) };
  }

  /** A step in each direction. Some may leave the map. */
  stepsFrom({ x, y }) {
    return SQUARE_STEPS.map(([dx, dy], heading) => {
      const to = this.wrapped({ x: x + dx, y: y + dy });
      return { to, heading, isDiagonal: dx !== 0 && dy !== 0, wraps: to.x !== x + dx || to.y !== y + dy };
    });
  }

  offsets(a, b) {
    const shortWay = (gap, period) => Math.min(Math.abs(gap), period - Math.abs(gap));
    return [shortWay(a.x - b.x, this.periodX), shortWay(a.y - b.y, this.periodY)];
  }

  /** The square of the distance between two centers, which is a whole number. */
  squaredGap(a, b) {
    const [across, down] = this.offsets(a, b);
    return across ** 2 + down ** 2;
  }

  stepsBetween(a, b, hasDiagonals) {
    const [across, down] = this.offsets(a, b);
    return hasDiagonals ? Math.max(across, down) : across + down;
  }
}

class Hexagons {
  constructor(name) {
    this.hasRows = name.endsWith("-r");
    this.lead = name.startsWith("even") ? 1 : 0;
  }

  /** How far the axial coordinate lags behind the offset one, in this row or column. */
  lag(line) {
    return Math.floor((line + this.lead) / 2);
  }

  axial({ x, y }) {
    return this.hasRows ? [x - this.lag(y), y] : [x, y - this.lag(x)];
  }

  moved(cell, [dq, dr]) {
    const [q, r] = this.axial(cell);
    return this.hasRows ? { x: q + dq + this.lag(r + dr), y: r + dr } : { x: q + dq, y: r + dr + this.lag(q + dq) };
  }

  wrapped(point) {
    return point;
  }

  stepsFrom(cell) {
    return HEXAGON_STEPS.map((step, heading) => ({
      to: this.moved(cell, step),
      heading,
      isDiagonal: false,
      wraps: false,
    }));
  }

  offsets(a, b) {
    const [from, to] = [this.axial(a), this.axial(b)];
    return [to[0] - from[0], to[1] - from[1]];
  }

  squaredGap(a, b) {
    const [dq, dr] = this.offsets(a, b);
    return dq ** 2 + dq * dr + dr ** 2;
  }

  stepsBetween(a, b) {
    const [dq, dr] = this.offsets(a, b);
    return Math.max(Math.abs(dq), Math.abs(dr), Math.abs(dq + dr));
  }
}
