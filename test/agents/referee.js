// What many units may do in a tick, written from the manual. Nothing here is shared with the kernel.
import assert from "node:assert/strict";
import { isSameCell } from "../support/layout.js";
import { Unit } from "../support/unit.js";

/** Judges units on a `PlainGrid`. It remembers the moves, so make another after an edit. */
export class Referee {
  constructor(grid, settings) {
    this.grid = grid;
    this.unit = new Unit(grid, settings);
  }

  /** Where a unit may be after a tick. */
  choices(from) {
    return [from, ...this.unit.stepsFrom(from).map(({ to }) => to)];
  }

  /** Why two moves cannot be made in one tick; undefined if they can. */
  conflict([from, to], [otherFrom, otherTo]) {
    if (isSameCell(to, otherTo)) return "share a cell";
    if (isSameCell(to, otherFrom) && isSameCell(otherTo, from)) return "swap";
    const isDiagonal = this.grid.layout === "square" && this.grid.geometry.offsets(from, to).join() === "1,1";
    const corners = [
      { x: from.x, y: to.y },
      { x: to.x, y: from.y },
    ];
    const joinsCorners = [otherFrom, otherTo].every((end) => corners.some((corner) => isSameCell(corner, end)));
    return isDiagonal && joinsCorners && !isSameCell(otherFrom, otherTo) ? "cross" : undefined;
  }

  checkTick(before, after) {
    const { grid } = this;
    assert.equal(new Set(after.map((cell) => grid.key(cell))).size, before.length, "two units share a cell");
    const unitAt = new Map(before.map((cell, unit) => [grid.key(cell), unit]));
    for (const [unit, from] of before.entries()) {
      const to = after[unit];
      if (isSameCell(from, to)) continue;
      if (this.unit.stepCost(from, to) === Infinity) assert.fail(`unit ${unit} makes an illegal step`);
      for (const cell of [to, { x: from.x, y: to.y }, { x: to.x, y: from.y }]) {
        const other = unitAt.get(grid.key(cell)) ?? unit;
        const conflict = other !== unit && this.conflict([from, to], [before[other], after[other]]);
        if (conflict) assert.fail(`units ${unit} and ${other} ${conflict}`);
      }
    }
  }

  /** Walks every tick of a plan that was found, and adds up its cost again. */
  checkPlan(agents, { status, paths, ticks, cost, lowerBound }) {
    assert.equal(status, "found");
    const at = (tick) => paths.map((path) => path[tick]);
    assert.deepEqual(
      paths.map((path) => [path[0], path.at(-1), path.length]),
      agents.map(({ start, goal }) => [start, goal, ticks + 1]),
    );
    for (let tick = 0; tick < ticks; tick++) this.checkTick(at(tick), at(tick + 1));
    const arrivals = paths.map((path) => path.findLastIndex((cell) => !isSameCell(cell, path.at(-1))) + 1);
    assert.equal(ticks, Math.max(0, ...arrivals));
    assert.equal(cost, sum(arrivals));
    assert.ok(lowerBound <= cost);
  }

  /** The fewest steps of one unit; `Infinity` if it has no way. */
  fewestSteps({ start, goal }) {
    const steps = new Map([[this.grid.key(start), [start, 0]]]);
    for (const [cell, count] of steps.values()) {
      if (isSameCell(cell, goal)) return count;
      for (const to of this.choices(cell))
        if (!steps.has(this.grid.key(to))) steps.set(this.grid.key(to), [to, count + 1]);
    }
    return Infinity;
  }

  /** Whether any plan exists, by trying every move of every unit in every configuration. */
  isSolvable(agents) {
    const nameOf = (cells) => cells.map((cell) => this.grid.key(cell)).join();
    const starts = agents.map(({ start }) => start);
    const goals = nameOf(agents.map(({ goal }) => goal));
    const seen = new Map([[nameOf(starts), starts]]);
    const extend = (before, after) => {
      const from = before[after.length];
      if (from === undefined) return seen.has(nameOf(after)) || seen.set(nameOf(after), after);
      for (const to of this.choices(from)) {
        if (!after.some((end, other) => this.conflict([from, to], [before[other], end])))
          extend(before, [...after, to]);
      }
    };
    for (const configuration of seen.values()) if (!seen.has(goals)) extend(configuration, []);
    return seen.has(goals);
  }
}

export const sum = (values) => values.reduce((total, value) => total + value, 0);
