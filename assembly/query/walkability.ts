import { IntList } from "../collections/int-list";
import { xOf, yOf } from "../map/point";
import { isAligned, isLineOpen, lineRule } from "../path/sight";
import { Arcs } from "../view/arcs";
import { View } from "../view/view";

/** What is known of how a stored path gets to a waypoint, as flags. */
export enum Passage {
  Line = 1,
  Leap = 2,
  Either = 3,
}

const leaps = new Arcs();

/** Whether a unit can go from each point to the next. The view must have the overlay on that frees the first. */
export function canFollow(view: View, points: IntList, passages: IntList, anyAngle: bool): bool {
  if (!view.isFree(points.items[0])) return false;
  for (let i = 1; i < points.length; i++) {
    const from = points.items[i - 1];
    const to = points.items[i];
    if ((passages.items[i] & Passage.Leap) !== 0) {
      leaps.listLeaps(view, from, false);
      if (leaps.includes(to)) continue;
    }
    const isSteps = !anyAngle && isAligned(xOf(to) - xOf(from), yOf(to) - yOf(from));
    if (
      (passages.items[i] & Passage.Line) === 0 ||
      !isLineOpen(view, from, to, isSteps ? view.rule : lineRule(view.rule))
    )
      return false;
  }
  return true;
}
