// Priority inheritance with backtracking (Okumura, Machida, Défago and Tamura, Artificial Intelligence 310, 2022).
// Units choose their next vertex in order of priority. One that wants an occupied vertex makes its occupant choose
// at once, and tries its next best if that unit cannot leave. Each unit chooses once, so a tick takes linear time.
import { IntList } from "../collections/int-list";
import { Doubles, newDoubles, resizedDoubles } from "../platform/arrays";
import { partnerToPass } from "./corridors";
import { Distances } from "./distances";
import { Fleet, Unit } from "./fleet";
import { NONE } from "./graph";
import { Random } from "../collections/random";

// A choice's rank is its detour, then these marks against it, then chance. The lowest is tried first.
const DETOUR: f64 = 4096;
const HINDERS: i32 = 1 << 11;
const OCCUPIED: i32 = 1 << 10;
const DIAGONAL: i32 = 1 << 9;
const CHANCE: i32 = DIAGONAL - 1;

/** A unit that is choosing. Its choices are a stretch of `Pibt.choices`. */
class Turn {
  id: i32 = NONE;
  first: i32 = 0;
  tried: i32 = 0;
  stop: i32 = 0;
  /** The unit to draw after it, if it is backing out of a corridor. */
  partner: Unit | null = null;
}

export class Pibt {
  /** How many units have chosen so far. */
  turnCount: f64 = 0;

  // A chain of pushes can be as long as there are units, which is too deep for recursion.
  private readonly turns: Turn[] = [];
  private depth: i32 = 0;
  private readonly choices: IntList = new IntList();
  private ranks: Doubles = newDoubles(16);

  constructor(
    private fleet: Fleet,
    private random: Random,
  ) {}

  /** Gives a next vertex to each unit that has none. It fails only if an earlier claim leaves one nowhere to go. */
  decide(order: IntList): bool {
    const fleet = this.fleet;
    for (let i = 0; i < order.length; i++) {
      const unit = fleet.units[order.items[i]];
      if (unit.next !== NONE) continue;
      if (unit.isResting && fleet.claimed.of[unit.at] === NONE) fleet.claim(unit, unit.at);
      else if (!this.push(unit)) return false;
    }
    return true;
  }

  private push(leader: Unit): bool {
    const fleet = this.fleet;
    this.choices.clear();
    this.beginTurn(leader, null);
    while (this.depth > 0) {
      const turn = this.turns[this.depth - 1];
      const unit = fleet.units[turn.id];
      if (turn.tried === turn.stop) {
        // It stays, which takes its vertex back from the unit that pushed it.
        fleet.claim(unit, unit.at);
        this.depth--;
        continue;
      }
      const vertex = this.choices.items[turn.tried++];
      if (!fleet.canClaim(unit, vertex)) continue;
      fleet.claim(unit, vertex);
      const occupant = fleet.unitOn(vertex);
      if (occupant !== null && occupant.next === NONE) {
        this.beginTurn(occupant, unit);
        continue;
      }
      while (this.depth > 0) this.drawPartner(this.turns[--this.depth]);
      return true;
    }
    return false;
  }

  private beginTurn(unit: Unit, pusher: Unit | null): void {
    if (this.depth === this.turns.length) this.turns.push(new Turn());
    const turn = this.turns[this.depth++];
    const choices = this.choices;
    this.turnCount++;
    turn.id = unit.id;
    turn.tried = turn.first = choices.length;
    this.listChoices(unit, pusher, NONE);
    turn.stop = choices.length;
    const wanted = choices.items[turn.first];
    turn.partner = partnerToPass(this.fleet, unit, wanted);
    if (turn.partner === null) return;
    choices.length = turn.first;
    this.listChoices(unit, pusher, wanted);
  }

  // @inline
  private drawPartner(turn: Turn): void {
    const partner = turn.partner;
    if (partner === null || partner.next !== NONE || turn.tried !== turn.first + 1) return;
    const fleet = this.fleet;
    const vacated = fleet.units[turn.id].at;
    if (fleet.graph.outgoing.between(partner.at, vacated) === NONE || !fleet.canClaim(partner, vacated)) return;
    const route = partner.route;
    if (route === null || route.from(vacated) < Infinity) fleet.claim(partner, vacated);
  }

  /**
   * Lists where a unit could go, best first. It never steps where its goal would be out of reach. One that backs away
   * from a `shunned` vertex takes any other step, then a wait, and only then that vertex.
   */
  private listChoices(unit: Unit, pusher: Unit | null, shunned: i32): void {
    const fleet = this.fleet;
    const graph = fleet.graph;
    const arcs = graph.outgoing;
    const here = unit.at;
    const route = unit.route;
    const start = this.choices.length;
    const remaining = route === null ? 0 : route.from(here);
    const pusherRoute: Distances | null = pusher === null ? null : pusher.route;
    const first = arcs.first(here);
    let lightest: f64 = Infinity;
    for (let arc = first; arc < arcs.stop(first); arc++) {
      const vertex = arcs.end(arc);
      let detour: f64 = 0;
      if (route !== null) {
        const weight = arcs.weight(arc) as f64;
        detour = weight + route.from(vertex) - remaining;
        if (detour === Infinity) continue;
        if (weight < lightest) lightest = weight;
      }
      if (unit.isGathered) detour = 1 - ((unit.towardGap >> (arc - first)) & 1);
      if (shunned !== NONE) detour = vertex === shunned ? 2 : 0;
      let marks = this.random.bits() & CHANCE;
      if (graph.isDiagonal(here, vertex)) marks |= DIAGONAL;
      if (fleet.standing.of[vertex] !== NONE) marks |= OCCUPIED;
      if (pusherRoute !== null && pusherRoute.from(vertex) < pusherRoute.from(here)) marks |= HINDERS;
      this.insertChoice(start, vertex, detour * DETOUR + marks);
    }
    // A wait costs as much as the lightest step. With no way to follow, a unit has a turn only when it has to leave.
    const wait: f64 = shunned !== NONE ? 1 : unit.isGathered ? Infinity : lightest;
    this.insertChoice(start, here, wait * DETOUR + (this.random.bits() & CHANCE));
  }

  // @inline
  private insertChoice(start: i32, vertex: i32, rank: f64): void {
    const choices = this.choices;
    let place = choices.length - start;
    if (place === this.ranks.length) this.ranks = resizedDoubles(this.ranks, 2 * place);
    choices.push(vertex);
    const items = choices.items;
    const ranks = this.ranks;
    for (; place > 0 && ranks[place - 1] > rank; place--) {
      ranks[place] = ranks[place - 1];
      items[start + place] = items[start + place - 1];
    }
    ranks[place] = rank;
    items[start + place] = vertex;
  }
}
