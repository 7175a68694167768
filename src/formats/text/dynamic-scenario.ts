// The dynamic track of the Grid-Based Path Planning Competition: a `.scen` file of version 2, which starts from an
// open grid and mixes queries with edits, and the `.patch` file that holds the edits' cells.
import { checkSize } from "../../base/limits.js";
import type { Point, Rectangle, Size } from "../../base/point.js";
import { excerpt, type Line, lineError, numberedLines, wholeNumber, words } from "./lines.js";
import { MOVING_AI_COSTS, readHeader, readRows } from "./moving-ai-map.js";
import { type Query, readQuery } from "./scenario.js";
import { fieldsOf, fromVersion, linesFromVersion } from "./scenario-lines.js";

/** A rectangle of cells to write over a map, as runs of equal cells along its rows. */
export interface Patch extends Size {
  readonly runs: readonly (Point & { readonly width: number; readonly cost: number })[];
}

/** A patch, and where its top-left cell goes. */
export interface Edit extends Point {
  readonly patch: Patch;
}

/** A query, and the edits to make before it. */
export interface DynamicQuery extends Query {
  readonly edits: readonly Edit[];
}

/** Queries to ask in order, on a grid of this size that starts open. */
export interface DynamicScenario extends Size {
  readonly queries: readonly DynamicQuery[];
}

interface Header extends Size {
  readonly patchFile: string;
  /** The kinds of length that each query lists. */
  readonly lengths: readonly string[];
}

/** The `.patch` file that a dynamic scenario names; `undefined` for a scenario of another version. */
export function patchFileOf(text: string): string | undefined {
  const { version, lines } = fromVersion(text, ".scen");
  return Number(version) === 2 ? readScenarioHeader(lines).patchFile : undefined;
}

/** Reads a `.patch` file: a list of small Moving AI maps, each after a line `patch N`. */
export function parsePatches(text: string): Patch[] {
  const lines = [...numberedLines(text)];
  const starts = [...lines.keys()].filter((i) => /^"?patch[\s,;"]+\d/i.test(lines[i].text));
  const count = lines.find((line) => /^"?patches\b/i.test(line.text));
  if (count === undefined) throw new SyntaxError('the file has no line "patches N". Is it a .patch file?');
  if (wholeNumber(count, words(count)[1] ?? "", "the count") !== starts.length) {
    throw lineError(count, `the file has ${starts.length} patches, not ${words(count)[1]}. Is it cut short?`);
  }
  return starts.map((start, id) => {
    const [title, ...rest] = lines.slice(start, starts[id + 1]);
    if (Number(words(title)[1]) !== id) throw lineError(title, `patch ${id} must come next.`);
    if (rest.length === 0) throw lineError(title, "the patch is empty.");
    const header = readHeader(rest);
    return { width: header.width, height: header.height, runs: readRows(rest, header).flatMap(runsOf) };
  });
}

function runsOf(row: string, y: number): Patch["runs"] {
  return Array.from(row.matchAll(/(.)\1*/g), ({ 0: run, 1: letter, index }) => ({
    x: index,
    y,
    width: run.length,
    cost: MOVING_AI_COSTS[letter],
  }));
}

/** Reads a dynamic `.scen` file, given the patches of the file that it names. */
export function parseDynamicScenario(text: string, patches: readonly Patch[]): DynamicScenario {
  const lines = linesFromVersion(text, ".scen", 2).values();
  const header = readScenarioHeader(lines);
  const queries: DynamicQuery[] = [];
  let edits: Edit[] = [];
  for (const line of lines) {
    const [command, , ...fields] = fieldsOf(line);
    const isEdit = command.toUpperCase() === "P";
    if (!isEdit && command.toUpperCase() !== "Q") {
      throw lineError(line, `the command is ${excerpt(command)}. Use P for a patch or Q for a query.`);
    }
    const columns = isEdit ? ["patch", "x", "y"] : ["start x", "start y", "goal x", "goal y", ...header.lengths];
    if (fields.length !== columns.length) {
      throw lineError(line, `${command} takes ${columns.length + 1} numbers: bucket, ${columns.join(", ")}.`);
    }
    if (isEdit) {
      const [id, x, y] = columns.map((column, i) => wholeNumber(line, fields[i], column));
      edits.push({ x, y, patch: fittingPatch(line, patches, id, { x, y }, header) });
    } else {
      queries.push({ ...readQuery(line, fields, fields[columns.indexOf("octile")], header), edits });
      edits = [];
    }
  }
  return { width: header.width, height: header.height, queries };
}

/** Makes a query's edits on a grid. */
export function applyEdits(grid: { fill(area: Rectangle, cost: number): void }, edits: readonly Edit[]): void {
  for (const { x, y, patch } of edits) {
    for (const run of patch.runs) grid.fill({ x: x + run.x, y: y + run.y, width: run.width, height: 1 }, run.cost);
  }
}

/** Takes the lines up to `commands`, and leaves the rest. */
function readScenarioHeader(lines: Iterator<Line, undefined>): Header {
  const keys = new Map<string, Line>();
  for (let line = lines.next().value; line !== undefined; line = lines.next().value) {
    if (keys.set(words(line)[0].toLowerCase(), line).has("commands")) break;
  }
  const [height, width, cost, patch] = ["height", "width", "cost", "patch", "commands"].map((key) => {
    const line = keys.get(key);
    if (line === undefined) throw new SyntaxError(`the header of a version 2 scenario needs a line "${key}".`);
    return { line, values: words(line).slice(1) };
  });
  const size = {
    width: wholeNumber(width.line, width.values.join(" "), "the width"),
    height: wholeNumber(height.line, height.values.join(" "), "the height"),
  };
  checkSize(size.width, size.height);
  const lengths = cost.values.slice(1).map((name) => name.toLowerCase());
  if (!lengths.includes("octile"))
    throw lineError(cost.line, 'the lengths must include "octile", as in "cost 1 octile".');
  if (patch.values.length === 0) throw lineError(patch.line, "the name of the .patch file is missing.");
  return { ...size, lengths, patchFile: patch.values.join(" ") };
}

function fittingPatch(line: Line, patches: readonly Patch[], id: number, { x, y }: Point, map: Size): Patch {
  if (id >= patches.length) throw lineError(line, `there is no patch ${id}: the .patch file has ${patches.length}.`);
  const { width, height } = patches[id];
  if (x + width > map.width || y + height > map.height) {
    const patch = `patch ${id}, of ${width} × ${height} at (${x}, ${y}),`;
    throw lineError(line, `${patch} does not fit the ${map.width} × ${map.height} map.`);
  }
  return patches[id];
}
