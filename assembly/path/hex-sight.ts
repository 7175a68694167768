// A line among hexagons, in whole numbers. A point is measured in half cells along its line of hexagons, and in lines
// across them. A hexagon is crossed if its center lies nearer to the line than its farthest corner reaches.
import { dxOf, dyOf } from "../map/direction";
import { Layout } from "../map/layout";
import { xOf, yOf } from "../map/point";
import { greater, magnitude } from "../platform/integers";
import { isStepOpen } from "../view/exits";
import { Rule } from "../view/movement";
import { View } from "../view/view";

function along(layout: Layout, x: i32, y: i32): i32 {
  return layout.isUpright ? layout.down(x, y) : layout.across(x, y);
}

/** Whether the line between two centers is open. Where it runs along a side, one of the two hexagons must be. */
export function isHexLineOpen(view: View, from: i32, to: i32): bool {
  const layout = view.layout;
  const run = along(layout, xOf(to), yOf(to)) - along(layout, xOf(from), yOf(from));
  const rise = layout.isUpright ? xOf(to) - xOf(from) : yOf(to) - yOf(from);
  // Corners lie at (±1, ±1/3) and (0, ±2/3), so all offsets from the line are tripled.
  const reach = greater(3 * magnitude(rise) + magnitude(run), 2 * magnitude(run));
  let offset = 0;
  for (let here = from; here !== to;) {
    const x = xOf(here);
    const y = yOf(here);
    let next = -1;
    let nextProgress = 0;
    let nextOffset = 0;
    let flanks = 0;
    for (let direction = 0; direction < 8; direction++) {
      if (((layout.neighbors(x, y) >> direction) & 1) === 0) continue;
      const stepAlong = along(layout, x + dxOf(direction), y + dyOf(direction)) - along(layout, x, y);
      const stepAcross = layout.isUpright ? dxOf(direction) : dyOf(direction);
      const progress = run * stepAlong + 3 * rise * stepAcross;
      const aside = offset + 3 * (run * stepAcross - rise * stepAlong);
      if (progress <= 0 || magnitude(aside) > reach) continue;
      if (magnitude(aside) === reach) {
        flanks |= 1 << direction;
      } else if (next < 0 || progress < nextProgress) {
        next = direction;
        nextProgress = progress;
        nextOffset = aside;
      }
    }
    if (next >= 0 && !isStepOpen(view, here, next, Rule.Always)) return false;
    here = next >= 0 ? layout.step(here, next) : passBetween(view, here, flanks);
    if (here < 0) return false;
    offset = nextOffset;
  }
  return true;
}

/** The hexagon beyond two that flank the line, or -1 if the way through neither is open. */
function passBetween(view: View, from: i32, flanks: i32): i32 {
  const layout = view.layout;
  for (let first = 0; first < 8; first++) {
    if (((flanks >> first) & 1) === 0 || !isStepOpen(view, from, first, Rule.Always)) continue;
    let other = 0;
    while (other === first || ((flanks >> other) & 1) === 0) other++;
    const flank = layout.step(from, first);
    const onward = layout.directionFor(flank, layout.bearing(from, other));
    if (isStepOpen(view, flank, onward, Rule.Always)) return layout.step(flank, onward);
  }
  return -1;
}
