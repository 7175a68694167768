// The one container for every kind of index: little-endian 32-bit words, laid out in docs/index-format.md.
import { IndexKind } from "../../../assembly/prepared/kinds.js";
import type { Terrain } from "../../grid/terrain.js";
import type { PathfinderOptions } from "../finder-options.js";
import type { Settings } from "../settings.js";
import { show } from "../../base/show.js";

const MAGIC = Array.from("GRIDLEAP", (letter) => letter.charCodeAt(0));
const FORMAT_VERSION = 1;

/** Where the header's fields are, in bytes. The checksum follows the payload. */
enum At {
  Version = 8,
  Kind = 12,
  Setting = 16,
  AgentSize = 20,
  DiagonalCost = 24,
  Width = 32,
  Height = 36,
  MapHash = 40,
  PayloadWords = 48,
  Payload = 52,
}

/** The algorithm of each kind that can be saved. The kinds' numbers are part of the format. */
const ALGORITHMS: Readonly<Partial<Record<number, PathfinderOptions["algorithm"]>>> = {
  [IndexKind.Jumps]: "jps+",
  [IndexKind.BoundedJumps]: "jps+",
  [IndexKind.BoundedSteps]: "astar",
  [IndexKind.Subgoal]: "subgoal",
  [IndexKind.NLevelSubgoal]: "n-level-subgoal",
  [IndexKind.Contraction]: "contraction",
  [IndexKind.FirstMove]: "first-move",
  [IndexKind.Automatic]: "auto",
};

/** A `Uint8Array` over an `ArrayBuffer`, as `Blob` wants it, in words that TypeScript before 5.7 also reads. */
export type IndexBytes = ReturnType<Uint8Array["slice"]>;

/** A saved index, checked. */
export interface IndexFile {
  /** The caller's options, with those that the index carries. */
  readonly options: PathfinderOptions;
  readonly payload: Int32Array;
}

/** For settings that have a plan. */
export function encodeIndex(terrain: Terrain, { algorithm, plan }: Settings, payload: Int32Array): IndexBytes {
  const { kind, setting, agentSize, diagonalCost } = plan!;
  if (ALGORITHMS[kind] === undefined) {
    throw new Error(`"${algorithm}" has no index to save: it keeps its clusters up to date from the grid.`);
  }
  const bytes = new Uint8Array(At.Payload + 4 * payload.length + 4);
  const view = new DataView(bytes.buffer);
  const write = (at: number, ...values: number[]): void =>
    values.forEach((value, i) => view.setInt32(at + 4 * i, value, true));
  bytes.set(MAGIC);
  write(At.Version, FORMAT_VERSION, kind, setting, agentSize);
  view.setFloat64(At.DiagonalCost, diagonalCost, true);
  write(At.Width, terrain.width, terrain.height, ...hashMap(terrain), payload.length);
  // WebAssembly and every JavaScript platform in use are little-endian.
  new Int32Array(bytes.buffer, At.Payload).set(payload);
  write(bytes.length - 4, checksum(bytes));
  return bytes;
}

/** Reads `options.index`, and refuses it unless it is whole, for this map, and agrees with the other options. */
export function decodeIndex(terrain: Terrain, options: PathfinderOptions): IndexFile {
  const { bytes, read, carried } = openIndex(options.index);
  const [low, high] = hashMap(terrain);
  if (read(At.Width) !== terrain.width || read(At.Height) !== terrain.height) {
    const sizes = `${read(At.Width)} × ${read(At.Height)}, and this one is ${terrain.width} × ${terrain.height}`;
    throw new Error(`the index is for another map: that grid was ${sizes}.`);
  }
  if (read(At.MapHash) !== low >>> 0 || read(At.MapHash + 4) !== high >>> 0) {
    throw new Error("the index is for another map of this size: their blocked cells differ. Prepare it again.");
  }
  checkAgreement(options, carried);
  return {
    options: { ...options, ...carried },
    payload: new Int32Array(bytes.buffer, At.Payload, read(At.PayloadWords)),
  };
}

/** The settings that a saved index carries. Throws if it is damaged. */
export function indexOptions(index: Uint8Array | ArrayBuffer): PathfinderOptions {
  return openIndex(index).carried;
}

function openIndex(index: PathfinderOptions["index"]): {
  bytes: Uint8Array;
  read: (at: number) => number;
  carried: PathfinderOptions;
} {
  if (!ArrayBuffer.isView(index) && !(index instanceof ArrayBuffer)) {
    throw new TypeError(`index is ${show(index)}. Give the bytes from saveIndex().`);
  }
  // The copy is aligned, as a Buffer need not be.
  const bytes = new Uint8Array(index);
  const view = new DataView(bytes.buffer);
  const read = (at: number): number => view.getUint32(at, true);
  checkWhole(bytes, read);
  const kind: IndexKind = read(At.Kind);
  if (ALGORITHMS[kind] === undefined) throw new Error(`the index is of an unknown kind, ${kind}. Prepare it again.`);
  const isBounded = kind === IndexKind.BoundedJumps || kind === IndexKind.BoundedSteps;
  const carried: PathfinderOptions = {
    algorithm: ALGORITHMS[kind],
    bounds: isBounded ? (read(At.Setting) === 1 ? "canonical" : "plain") : undefined,
    diagonals: "no-corner-cutting",
    diagonalCost: view.getFloat64(At.DiagonalCost, true),
    agentSize: read(At.AgentSize),
  };
  return { bytes, read, carried };
}

function checkWhole(bytes: Uint8Array, read: (at: number) => number): void {
  if (MAGIC.some((code, i) => i < bytes.length && bytes[i] !== code)) {
    throw new Error("the index is damaged or is not a gridleap index: it does not start with GRIDLEAP.");
  }
  if (bytes.length >= At.Version + 4 && read(At.Version) > FORMAT_VERSION) {
    throw new Error(
      `the index is of format version ${read(At.Version)}, newer than this gridleap's ${FORMAT_VERSION}, or damaged. ` +
        "Upgrade gridleap, or prepare it again.",
    );
  }
  const length = At.Payload + 4 + (bytes.length >= Number(At.Payload) ? 4 * read(At.PayloadWords) : 0);
  if (bytes.length < length) {
    throw new Error(`the index is cut short or damaged: it has ${bytes.length} bytes, and needs ${length}.`);
  }
  if (bytes.length > length) throw new Error(`the index is damaged: it has ${bytes.length} bytes, not ${length}.`);
  if (read(length - 4) !== checksum(bytes) >>> 0) {
    throw new Error("the index is damaged: its checksum does not match. Prepare it again.");
  }
}

function checkAgreement(options: PathfinderOptions, carried: PathfinderOptions): void {
  for (const name of Object.keys(carried) as (keyof PathfinderOptions)[]) {
    const asked = options[name];
    if (asked === undefined || asked === "auto" || asked === carried[name]) continue;
    const made = carried[name] === undefined ? `no ${name}` : `${name} ${show(carried[name])}`;
    throw new Error(`the index was made with ${made}, not ${show(asked)}. Leave ${name} out, or prepare it again.`);
  }
}

function checksum(bytes: Uint8Array): number {
  return hash(new Int32Array(bytes.buffer, 0, bytes.length / 4 - 1), 0);
}

function hashMap(terrain: Terrain): [number, number] {
  const { rows } = terrain.views();
  return [hash(rows, 1), hash(rows, 2)];
}

/** Each step can be undone, so a change to any one word always changes the result. */
function hash(words: Int32Array, seed: number): number {
  let state = seed;
  for (let i = 0; i < words.length; i++) {
    state = Math.imul(state ^ words[i], 0x9e3779b1);
    state = Math.imul(state ^ (state >>> 15), 0x85ebca6b);
    state ^= state >>> 13;
  }
  return state;
}
