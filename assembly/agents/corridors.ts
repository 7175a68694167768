// The swap rule of LaCAM* (Okumura, "Improving LaCAM for scalable eventually optimal multi-agent pathfinding", IJCAI
// 2023). Two units that must change order in a corridor would push each other back and forth for ever. Instead one
// backs out to a junction and draws the other after it, and they pass there.
import { Distances } from "./distances";
import { Fleet, Unit } from "./fleet";
import { NONE } from "./graph";

const DEAD_END: i32 = -1;
const JUNCTION: i32 = -2;

/** The unit for which `unit` should back away in place of going on to `wanted`, or null. */
export function partnerToPass(fleet: Fleet, unit: Unit, wanted: i32): Unit | null {
  const here = unit.at;
  if (wanted === here || wayOn(fleet, here, wanted) === JUNCTION) return null;
  const ahead = fleet.unitOn(wanted);
  if (ahead !== null && ahead.next === NONE && mustPass(fleet, unit, ahead, here, wanted)) {
    return leadsToJunction(fleet, wanted, here) ? ahead : null;
  }
  // At the junction, the unit that was drawn out must not go back in ahead of the one that drew it.
  const arcs = fleet.graph.outgoing;
  const first = arcs.first(here);
  for (let arc = first; arc < arcs.stop(first); arc++) {
    const behind = fleet.unitOn(arcs.end(arc));
    if (behind === null || behind.at === wanted || !mustPass(fleet, behind, unit, here, wanted)) continue;
    return leadsToJunction(fleet, wanted, here) ? behind : null;
  }
  return null;
}

/** Whether pushing `front` along the corridor that begins with this step would never get it out of the way. */
function mustPass(fleet: Fleet, rear: Unit, front: Unit, from: i32, to: i32): bool {
  const route = rear.route;
  if (route === null || route === front.route) return false;
  let isStuck = false;
  while (!isStuck && leads(route, from, to)) {
    const next = wayOn(fleet, from, to);
    if (next === JUNCTION) return false;
    isStuck = next === DEAD_END;
    if (isStuck) break;
    from = to;
    to = next;
  }
  const frontRoute = front.route;
  if (frontRoute === null) return isStuck;
  return (isStuck || from === route.goal) && leads(frontRoute, to, from);
}

function leads(route: Distances, from: i32, to: i32): bool {
  return route.from(to) < route.from(from);
}

function leadsToJunction(fleet: Fleet, from: i32, to: i32): bool {
  const origin = from;
  // One-way steps can lead into a ring that the origin is not on.
  for (let steps = 0; steps < fleet.graph.vertexCount && to !== origin; steps++) {
    const next = wayOn(fleet, from, to);
    if (next < 0) return next === JUNCTION;
    from = to;
    to = next;
  }
  return false;
}

/** The only vertex to go on to after a step, or else DEAD_END or JUNCTION. A bay that a unit rests in is no way on. */
function wayOn(fleet: Fleet, from: i32, to: i32): i32 {
  const arcs = fleet.graph.outgoing;
  const first = arcs.first(to);
  let way = DEAD_END;
  for (let arc = first; arc < arcs.stop(first); arc++) {
    const end = arcs.end(arc);
    if (end === from) continue;
    const unit = fleet.unitOn(end);
    if (unit !== null && unit.isResting && arcs.degree(end) === 1) continue;
    if (way !== DEAD_END) return JUNCTION;
    way = end;
  }
  return way;
}
