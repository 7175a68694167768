// The state as the text after the # of a link, and back.
import { algorithms, type Algorithm, type Point } from "gridleap";
import { GENERATORS, generate, type MapKind } from "../maps/generate.js";
import { UNIT_COSTS } from "../maps/kinds.js";
import { checkLevelSize, contains, type Level } from "../maps/level.js";
import { applyEdits, encodeEdits } from "./edits.js";
import { OPTION_NAMES, setOptions, withOption, type Side } from "./side.js";
import {
  COUNTS,
  DEFAULT_RECIPE,
  DEFAULTS,
  HOVER_MODES,
  LAYOUTS,
  onLevel,
  VIEW_NAMES,
  type Portal,
  type State,
} from "./state.js";

export type SharedState = Omit<State, "source" | "voxelFile" | "isDark">;

/** Stands for the cells of a map that does not fit, so that the link does not pass for an empty map. */
const TOO_MANY = "too.many";

/** `isWhole` is false if the map's cells had to be left out. */
export function writeLink(state: SharedState): { text: string; isWhole: boolean } {
  const { level, camera, step } = state;
  const { kind, width, height, seed } = level.recipe;
  const [cells, kinds] = [encodeEdits(level, "costs"), encodeEdits(level, "kinds")];
  const isWhole = cells !== undefined && kinds !== undefined;
  const points = (list: readonly Point[]): string => list.map(({ x, y }) => `${x}.${y}`).join("_");
  const plain = (["view", "hover", "layout", "units", "robots", "samples"] as const).filter(
    (key) => state[key] !== DEFAULTS[key],
  );
  const entries = [
    ...plain.map((key) => [key, state[key]]),
    ["map", kind],
    ["size", `${width}x${height}`],
    ["seed", seed],
    ["start", points([state.start])],
    ["goal", points(state.goals)],
    ["avoid", points(state.avoid)],
    ["portals", points(state.portals.flat())],
    ...(["left", "right"] as const).flatMap((key) => [
      [key, state[key].algorithm],
      ...setOptions(state[key]).map((name) => [`${key}.${name}`, state[key][name]]),
    ]),
    ["step", step === Infinity ? "" : step],
    ["camera", camera.zoom === 1 ? "" : [camera.x, camera.y, camera.zoom].map((value) => value.toFixed(2)).join("_")],
    ["file", level.name ?? ""],
    ["cells", isWhole ? cells : TOO_MANY],
    ["kinds", isWhole ? kinds : ""],
  ];
  const written = entries.filter(([, value]) => value !== "").map((entry) => entry.map(String));
  return { text: new URLSearchParams(written).toString(), isWhole };
}

/** What a link leaves out has its default. A value that cannot be used throws. `known` is its map, if that is at hand. */
export function readLink(text: string, known?: Level): SharedState {
  // In a link that someone has typed, the plus would read as a space.
  const link = new URLSearchParams(text.replace(/=jps\+/g, "=jps%2B"));
  const level = known ?? readLevel(link);
  const fresh = onLevel(level);
  const [x, y, zoom] = readNumbers(link, "camera", /^(-?\d+(?:\.\d+)?)_(-?\d+(?:\.\d+)?)_([1-9]\d*(?:\.\d+)?)$/) ?? [];
  return {
    level,
    view: readChoice(link, "view", VIEW_NAMES, DEFAULTS.view),
    camera: zoom === undefined ? fresh.camera : { x, y, zoom },
    start: readPoints(link, "start", level)?.[0] ?? fresh.start,
    goals: readPoints(link, "goal", level) ?? fresh.goals,
    avoid: readPoints(link, "avoid", level) ?? [],
    portals: inPairs(readPoints(link, "portals", level) ?? []),
    layout: readChoice(link, "layout", LAYOUTS, DEFAULTS.layout),
    left: readSide(link, "left"),
    right: readSide(link, "right"),
    hover: readChoice(link, "hover", HOVER_MODES, DEFAULTS.hover),
    step: readNumbers(link, "step", /^(\d+)$/)?.[0] ?? Infinity,
    units: readChoice(link, "units", COUNTS.units, DEFAULTS.units),
    robots: readChoice(link, "robots", COUNTS.robots, DEFAULTS.robots),
    samples: readChoice(link, "samples", COUNTS.samples, DEFAULTS.samples),
  };
}

/** The name of the file that a link's map came from. */
export function linkedFile(text: string): string | undefined {
  return new URLSearchParams(text).get("file") ?? undefined;
}

function readLevel(link: URLSearchParams): Level {
  const kind = readChoice(link, "map", Object.keys(GENERATORS) as MapKind[], DEFAULT_RECIPE.kind);
  const [width, height] = readNumbers(link, "size", /^([1-9]\d*)x([1-9]\d*)$/) ?? [
    DEFAULT_RECIPE.width,
    DEFAULT_RECIPE.height,
  ];
  const [seed] = readNumbers(link, "seed", /^(\d{1,9})$/) ?? [DEFAULT_RECIPE.seed];
  checkLevelSize({ width, height });
  const level = { ...generate({ kind, width, height, seed }), name: link.get("file") ?? undefined };
  const [cells, kinds] = [link.get("cells"), link.get("kinds")];
  if (cells === TOO_MANY) throw new RangeError("its map was too large for a link. Open the map's file instead.");
  if (cells !== null) applyEdits(level, "costs", cells);
  if (kinds !== null) applyEdits(level, "kinds", kinds);
  return level;
}

function inPairs(ends: readonly Point[]): Portal[] {
  if (ends.length % 2 > 0) throw new RangeError("portals has an odd number of cells, and each portal needs two.");
  return ends.flatMap((end, i) => (i % 2 === 0 ? [[end, ends[i + 1]] as const] : []));
}

function readSide(link: URLSearchParams, key: "left" | "right"): Side {
  const algorithm = readChoice(link, key, Object.keys(algorithms) as Algorithm[], DEFAULTS[key].algorithm);
  // The library judges every option but this one.
  readChoice(link, `${key}.unit`, Object.keys(UNIT_COSTS), "walker");
  return OPTION_NAMES.reduce<Side>((side, name) => withOption(side, name, link.get(`${key}.${name}`) ?? ""), {
    algorithm,
  });
}

function readChoice<Value>(link: URLSearchParams, key: string, choices: readonly Value[], otherwise: Value): Value {
  const text = link.get(key);
  const value = text === null ? otherwise : choices.find((choice) => String(choice) === text);
  if (value === undefined) throw new RangeError(`${key} is "${text}", which is not one of ${choices.join(", ")}.`);
  return value;
}

function readNumbers(link: URLSearchParams, key: string, form: RegExp): number[] | undefined {
  const text = link.get(key);
  if (text === null) return undefined;
  const match = form.exec(text);
  if (match === null) throw new SyntaxError(`${key} is "${text}", which is not a valid ${key}.`);
  return match.slice(1).map(Number);
}

function readPoints(link: URLSearchParams, key: string, level: Level): Point[] | undefined {
  return link
    .get(key)
    ?.split("_")
    .map((text) => {
      const [x, y] = text.split(".").map(Number);
      if (/^\d+\.\d+$/.test(text) && contains(level, { x, y })) return { x, y };
      throw new RangeError(`${key} is "${text}", which is not a cell of its ${level.width} × ${level.height} map.`);
    });
}
