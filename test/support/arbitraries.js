// Random maps, settings and queries. Points are drawn before the map's size is known, so that both can shrink:
// each such arbitrary gives a function from the map to its value.
import fc from "fast-check";
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

const DIAGONALS = ["no-corner-cutting", "one-side-free", "always", "never"];
const HEURISTICS = ["octile", "manhattan", "euclidean", "chebyshev"];

/** The settings of each kind of index that can be saved. */
export const INDEXES = {
  "jps+": { algorithm: "jps+" },
  "jps+ plain": { algorithm: "jps+", bounds: "plain" },
  "jps+ canonical": { algorithm: "jps+", bounds: "canonical" },
  "astar plain": { algorithm: "astar", bounds: "plain" },
  "astar canonical": { algorithm: "astar", bounds: "canonical" },
  subgoal: { algorithm: "subgoal" },
  "n-level-subgoal": { algorithm: "n-level-subgoal" },
  contraction: { algorithm: "contraction" },
  "first-move": { algorithm: "first-move" },
  auto: {},
};

const between = (min, max) => fc.integer({ min, max });
const any = (...values) => fc.constantFrom(...values);
const often = (usual, rare) => fc.oneof({ arbitrary: usual, weight: 3 }, rare);
const rarely = (arbitrary) => often(fc.constant(undefined), arbitrary);
const withoutUndefined = (object) =>
  Object.fromEntries(Object.entries(object).filter(([, each]) => each !== undefined));
const eitherWay = (long, short) => fc.oneof(fc.tuple(long, short), fc.tuple(short, long));

// Scans read 30 or 55 cells at a time from words of 32 or 64, and give up past 64.
const wordEdges = fc.tuple(any(30, 32, 55, 60, 64, 110, 128), between(-2, 2)).map(([edge, off]) => edge + off);

export const sizes = {
  tiny: fc.tuple(between(1, 7), between(1, 7)),
  small: fc.noBias(fc.tuple(between(1, 14), between(1, 14))),
  medium: fc.noBias(fc.tuple(between(12, 40), between(12, 40))),
  long: eitherWay(fc.oneof(wordEdges, between(129, 260)), between(1, 7)),
  large: fc.noBias(fc.tuple(between(66, 150), between(66, 150))),
};

/** The costs that a map's free cells have, and whether some of its moves are blocked. */
export const terrains = {
  uniform: often(any([1]), any([0], [0.1], [2.5], [1e6])).map((costs) => ({ costs, thinWalls: false })),
  mixed: fc.record({
    costs: any([1], [1, 2], [1, 1, 1, 5], [0, 1], [0, 0, 0.5, 3], [0.1, 0.2, 0.3], [0.7, 1, Math.PI], [0.5, 1e6], [2]),
    thinWalls: often(fc.constant(false), fc.constant(true)),
  }),
};
terrains.any = fc.oneof(terrains.uniform, terrains.mixed);

const coordinate = fc.noBias(fc.nat(999));
export const points = fc
  .tuple(coordinate, coordinate)
  .map(([x, y]) => ({ rows }) => ({ x: x % rows[0].length, y: y % rows.length }));

/** Mostly free points, since most cells of a dense map make a dull start or goal. */
const likelyFree = fc.tuple(points, points).map((tries) => (map) => {
  const [first, second] = tries.map((point) => point(map));
  return map.rows[first.y][first.x] === "#" ? second : first;
});

export const listsOf = (arbitrary, lengths) =>
  fc.array(arbitrary, { ...lengths, size: "max" }).map((list) => (map) => list.map((each) => each(map)));

const areas = fc.tuple(points, between(0, 12), between(0, 12)).map(([corner, width, height]) => (map) => {
  const { x, y } = corner(map);
  return { x, y, width: Math.min(width, map.rows[0].length - x), height: Math.min(height, map.rows.length - y) };
});

/** A move between two cells that share a side; undefined where it would leave the map. */
const moves = fc.tuple(points, any([1, 0], [0, 1], [-1, 0], [0, -1])).map(([point, [dx, dy]]) => (map) => {
  const from = point(map);
  const to = { x: from.x + dx, y: from.y + dy };
  return map.rows[to.y]?.[to.x] === undefined ? undefined : [from, to];
});

/** Maps as `{ rows, legend, blockedMoves }`: noise, with some straight walls across it. */
export function maps(size, terrain) {
  const wall = fc.tuple(coordinate, coordinate, between(2, 60), fc.boolean());
  const density = any(0, 0.002, 0.01, 0.05, 0.1, 0.2, 0.3, 0.45);
  const parts = [size, terrain, density, fc.noShrink(fc.noBias(fc.nat())), fc.array(wall, { maxLength: 4 })];
  return fc
    .tuple(...parts, listsOf(moves, { maxLength: 60 }))
    .map(([[width, height], { costs, thinWalls }, share, seed, walls, someMoves]) => {
      const generator = xoroshiro128plus(seed);
      generator.jump();
      const letters = costs.map((cost) => (cost === 1 ? "." : "abcd"[costs.indexOf(cost)]));
      const draw = () =>
        uniformFloat64(generator) < share ? "#" : letters[Math.floor(uniformFloat64(generator) * letters.length)];
      const cells = Array.from({ length: height }, () => Array.from({ length: width }, draw));
      for (const [x, y, length, isUpright] of walls) {
        for (let along = 0; along < Math.ceil((length / 60) * (isUpright ? height : width)); along++) {
          cells[(y + (isUpright ? along : 0)) % height][(x + (isUpright ? 0 : along)) % width] = "#";
        }
      }
      const rows = cells.map((row) => row.join(""));
      const legend = Object.fromEntries(letters.map((letter, at) => [letter, costs[at]]));
      return { rows, legend, thinWalls, blockedMoves: thinWalls ? someMoves({ rows }).filter(Boolean) : [] };
    });
}

/** An edit that keeps to the map's own costs, as a method's name and its arguments. Some change nothing. */
export const edits = fc
  .tuple(any("setBlocked", "setBlocked", "setCost", "fill", "setMoveBlocked"), areas, moves, fc.nat(9), fc.boolean())
  .map(([method, someArea, someMove, pick, blocks]) => (map) => {
    const [area, move, costs] = [someArea(map), someMove(map), Object.values(map.legend)];
    const cost = blocks && pick < 5 ? Infinity : costs[pick % costs.length];
    if (method === "setMoveBlocked" && move) return [method, ...move, blocks && map.thinWalls];
    if (method === "fill") return [method, area, cost];
    return method === "setCost" ? [method, area.x, area.y, cost] : ["setBlocked", area.x, area.y, blocks];
  });

const diagonalCosts = any(1, 1.5, 2, 1.4, 1.0001, 1.999, 4 / 3, Math.sqrt(3));

/** The parts of a finder's options, to spread into `settings`. */
export const movement = { diagonals: any(...DIAGONALS), diagonalCost: rarely(diagonalCosts) };
export const units = { agentSize: rarely(between(2, 4)), fewestTurns: rarely(fc.constant(true)) };
export const tuning = {
  heuristic: rarely(any(...HEURISTICS)),
  weight: rarely(any(1, 1.01, 1.2, 2, 10)),
  tieBreak: rarely(any("high-g", "low-g")),
};

/** Options of a finder, without the combinations that are refused. `fixed` overrides what is drawn. */
export function settings(parts, fixed = {}) {
  const own = { beam: { beamWidth: any(1, 2, 5, 256) }, hpa: { clusterSize: any(2, 3, 4, 7, 16) } }[fixed.algorithm];
  const refused = {
    bfs: { fewestTurns: undefined },
    theta: { fewestTurns: undefined, diagonalCost: undefined },
  }[fixed.algorithm];
  return fc.record({ ...parts, ...own }).map((drawn) => withoutUndefined({ ...drawn, ...fixed, ...refused }));
}

export const avoided = listsOf(points, { maxLength: 8 });
export const goalLists = often(listsOf(points, { maxLength: 4 }), listsOf(points, { minLength: 33, maxLength: 40 }));
export const costLimits = fc.oneof(between(0, 12), any(0.3, 0.6, Math.SQRT2, 2 + 2 * Math.SQRT2, 7.5, 25, 70, 3e6));

const constantly = (arbitrary) => arbitrary.map((value) => () => value);

/** Each thing that a query can ask for beyond one goal. */
export const extras = {
  goals: goalLists,
  closest: constantly(fc.constant(true)),
  within: constantly(often(between(0, 3), any(6, 20, 300))),
  avoid: avoided,
  maxCost: constantly(costLimits),
  maxExpansions: constantly(often(between(0, 12), between(13, 400))),
  smooth: constantly(fc.constant(true)),
};
export const mixedExtras = Object.fromEntries(Object.entries(extras).map(([name, extra]) => [name, rarely(extra)]));

/** The arguments of `findPath`, with these of the extras. */
export function queries(wanted = {}) {
  return fc.tuple(likelyFree, likelyFree, fc.record(wanted)).map(([start, goal, drawn]) => (map) => {
    const entries = Object.entries(withoutUndefined(drawn)).map(([name, value]) => [name, value(map)]);
    const { goals = goal(map), ...options } = Object.fromEntries(entries);
    return [start(map), goals, options];
  });
}

/** A map with whatever else is drawn for it, as `{ map, settings, ...parts }`. */
export function cases(someMaps, someSettings, parts = {}) {
  return fc.tuple(someMaps, someSettings, fc.record(parts)).map(([map, chosen, drawn]) => ({
    map,
    settings: map.thinWalls ? withoutUndefined({ ...chosen, agentSize: undefined }) : chosen,
    ...Object.fromEntries(Object.entries(drawn).map(([name, part]) => [name, part(map)])),
  }));
}
