// What it costs a unit to enter each place: its cell's cost for that kind of unit, plus the cost of keeping away from
// walls, plus a query's penalty. A large unit pays for the dearest cell under it.
import { DoubleList } from "../collections/double-list";
import { pack } from "../map/point";
import { Doubles } from "../platform/arrays";
import { dearer, lesser } from "../platform/integers";
import { Window, addKeepAway } from "./clearance";
import { View } from "./view";

/** Stands for a blocked cell under a large unit, which is not charged for it. */
const LEFT_OUT: f64 = -1;

const window = new Window();
const cellCosts = new DoubleList();

/** False only if every place of a rectangle costs what plain ground does. */
export function mayPricesVary(view: View, left: i32, top: i32, right: i32, bottom: i32): bool {
  if (view.profile.keepAwayRadius > 0 || view.patch.changesPrices()) return true;
  return view.ground.mayVaryIn(left, top, right + view.size - 1, bottom + view.size - 1);
}

/** Works out `view.costs` for a rectangle. */
export function derivePrices(view: View, left: i32, top: i32, right: i32, bottom: i32): void {
  const board = view.board;
  const costs = view.costs;
  if (!mayPricesVary(view, left, top, right, bottom)) {
    const cost = view.ground.plainCost();
    for (let y = top; y <= bottom; y++) costs.fill(cost, board.cellAt(left, y), board.cellAt(right, y) + 1);
    return;
  }
  window.left = left;
  window.top = top;
  window.width = lesser(right + view.size, board.width) - left;
  window.height = lesser(bottom + view.size, board.height) - top;
  cellCosts.growTo(window.width * window.height);
  const values = cellCosts.items;
  priceCells(view, values);
  takeDearest(values, window.width * window.height, view.size, 1);
  takeDearest(values, window.width * window.height, view.size, window.width);
  for (let y = top; y <= bottom; y++) {
    const offset = (y - top) * window.width - left;
    for (let x = left; x <= right; x++) {
      let price = values[offset + x];
      // No path enters its own start, so the price there must not make equal costs look mixed.
      if (price === LEFT_OUT) price = pack(x, y) === view.patch.unit ? view.cheapest : 1;
      costs[board.cellAt(x, y)] = price;
    }
  }
}

function priceCells(view: View, values: Doubles): void {
  const ground = view.ground;
  const patch = view.patch;
  const bottom = window.top + window.height;
  const right = window.left + window.width;
  for (let y = window.top, i = 0; y < bottom; y++) {
    for (let x = window.left; x < right; x++) values[i++] = ground.costAt(x, y);
  }
  if (view.profile.keepAwayRadius > 0) addKeepAway(ground.open, view.layout, view.profile, window, values);
  if (view.size === 1 && !patch.changesPrices()) return;
  for (let y = window.top, i = 0; y < bottom; y++) {
    for (let x = window.left; x < right; x++, i++) {
      values[i] += patch.penaltyAt(x, y);
      if (!ground.open.isFree(x, y) && (view.size > 1 || pack(x, y) === patch.unit)) values[i] = LEFT_OUT;
    }
  }
}

/** Replaces each value with the dearest of `size` that lie `stride` apart. Each pass doubles how many it stands for. */
function takeDearest(values: Doubles, count: i32, size: i32, stride: i32): void {
  for (let covered = 1; covered < size; covered <<= 1) {
    const step = lesser(covered, size - covered) * stride;
    for (let i = 0; i + step < count; i++) values[i] = dearer(values[i], values[i + step]);
  }
}
