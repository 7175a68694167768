// A story is a map, a finder's settings and a list of steps, each a name and its arguments. It is played on every
// backend at once, and each answer along the way is checked against the reference.
import assert from "node:assert/strict";
import fc from "fast-check";
import { Pathfinder } from "../../src/index.js";
import { cases, edits, listsOf } from "./arbitraries.js";
import { checkAnswer } from "./path-checks.js";
import { TwinGrids, agreed } from "./twins.js";

const NEED_UNIFORM = ["jps", "theta", "jps+", "subgoal", "n-level-subgoal", "contraction", "first-move"];

/** Stories whose steps are drawn from a list of `[weight, arbitrary]`. */
export function stories(maps, settings, choices, maxLength) {
  const step = fc.oneof(...choices.map(([weight, arbitrary]) => ({ weight, arbitrary })));
  return cases(maps, settings, { steps: listsOf(step, { minLength: 1, maxLength }) });
}

const calling = (name, values) => values.map((each) => (map) => [name, ...each(map)]);
export const bare = (name) => fc.constant(() => [name]);

/** The kinds of step. */
export const steps = {
  edit: calling("edit", edits),
  findPath: (queries) => calling("findPath", queries),
  begin: (queries) => calling("begin", queries),
  advance: fc.integer({ min: 0, max: 6 }).map((expansions) => () => ["advance", expansions]),
  clone: bare("clone"),
  nextGrid: bare("nextGrid"),
  disposeGrid: bare("disposeGrid"),
  newFinder: bare("newFinder"),
  prepare: bare("prepare"),
  reload: bare("reload"),
};

export function play({ map, settings, steps: list }) {
  new Player(TwinGrids.of(map), settings).play(list);
}

export class Player {
  /** The grid in use and its finders come first, then the clones that wait. */
  stages = [];
  searches = [];

  constructor(twins, settings) {
    this.settings = settings;
    this.addStage(twins);
  }

  play(list) {
    for (const [name, ...values] of list) this[name](...values);
    this.end();
  }

  edit(...edit) {
    this.stages[0].twins.edit(...edit);
  }

  findPath(...query) {
    const { twins, finders } = this.stages[0];
    const ask = (finder) => finder.findPath(...query);
    if (this.refuses(ask)) return;
    const path = agreed(finders, ask);
    checkAnswer(path, { plain: twins.plain, settings: this.settings, optimal: finders[0].optimal }, ...query);
    assert.equal(finders[0].isValid(path), path.status !== "none", "isValid");
  }

  begin(...query) {
    const { twins, finders } = this.stages[0];
    const ask = (finder) => finder.begin(...query);
    if (this.refuses(ask)) return;
    const subject = { plain: twins.plain.clone(), settings: this.settings, optimal: finders[0].optimal };
    this.searches.push({ twins: finders.map(ask), subject, query });
  }

  advance(expansions) {
    for (const { twins } of this.searches) {
      agreed(twins, (search) => [search.step(expansions), search.open(), search.closed()]);
    }
  }

  clone() {
    this.addStage(this.stages[0].twins.clone());
  }

  nextGrid() {
    this.stages.push(this.stages.shift());
  }

  disposeGrid() {
    if (this.stages.length > 1) this.stages.shift().twins.dispose();
  }

  newFinder() {
    this.stages[0].finders = this.findersOn(this.stages[0].twins, this.settings);
  }

  prepare() {
    const { finders } = this.stages[0];
    if (this.refuses((finder) => finder.prepare())) return;
    for (const finder of finders) finder.prepare();
  }

  /** Goes on with finders that are made from the saved index. */
  reload() {
    const stage = this.stages[0];
    if (!agreed(stage.finders, (finder) => finder.prepared)) return;
    const index = agreed(stage.finders, (finder) => finder.saveIndex());
    stage.finders = this.findersOn(stage.twins, { ...this.settings, index });
    assert.ok(agreed(stage.finders, (finder) => finder.prepared));
  }

  end() {
    for (const { twins, subject, query } of this.searches) {
      const path = agreed(twins, (search) => search.step(Infinity) && search.path);
      checkAnswer(path, subject, ...query);
      for (const search of twins) search.dispose();
    }
    for (const { twins } of this.stages) {
      // Searches flip cells in the map while they run, and must have put every one back.
      const costs = (grid) => twins.plain.cells().map(({ x, y }) => grid.getCost(x, y));
      assert.deepEqual(agreed(twins.grids, costs), costs(twins.plain));
      twins.dispose();
    }
  }

  addStage(twins) {
    this.stages.push({ twins, finders: this.findersOn(twins, this.settings) });
  }

  findersOn(twins, settings) {
    return twins.grids.map((grid) => new Pathfinder(grid, settings));
  }

  /** Where the grid does not suit the algorithm, checks that a call says so. */
  refuses(ask) {
    const { twins, finders } = this.stages[0];
    const { algorithm, bounds } = this.settings;
    if (!(NEED_UNIFORM.includes(algorithm) || bounds) || twins.plain.isUniform()) return false;
    for (const finder of finders) assert.throws(() => ask(finder), /needs equal costs/);
    return true;
  }
}
