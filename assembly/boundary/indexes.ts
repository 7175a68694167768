// Before any of these calls, the view must be up to date.
import { IntList } from "../collections/int-list";
import { Index } from "../indexes/contract/index";
import { IndexKind, IndexOptions, IndexType } from "../indexes/contract/index-type";
import { Preparation } from "../indexes/contract/preparation";
import { fingerprint } from "../indexes/fingerprint";
import { indexTypes } from "../indexes/table";
import { BoundedIndex } from "../indexes/tables/bounds-type";
import { Doubles, Ints } from "../platform/arrays";
import { View } from "../view/view";
import { In, IndexTrait, beginResult, endResult, readFlag, readInt } from "./records";

export { newInts } from "../platform/arrays";

const words = new IntList();

export function isDivisible(kind: IndexKind): bool {
  return indexTypes[kind].isDivisible;
}

/** For the index in the request record, as are `newPreparation` and `loadIndex`. */
export function estimateBytes(view: View): f64 {
  return requestedType(view).estimateBytes(view, requestedOptions());
}

export function newPreparation(view: View, part: i32, parts: i32): Preparation {
  const preparation = requestedType(view).prepare(view, requestedOptions());
  preparation.divide(part, parts);
  return preparation;
}

export function stepPreparation(preparation: Preparation, view: View): f64 {
  view.strip();
  return preparation.step();
}

export function preparedKind(preparation: Preparation): IndexKind {
  return preparation.kind;
}

export function preparedPayload(preparation: Preparation): Ints {
  return preparation.payload.toInts();
}

export function loadIndex(view: View, payload: Ints): Index | null {
  const index = requestedType(view).load(view, requestedOptions(), payload);
  if (index !== null) index.payload = payload;
  return index;
}

/** Builds or repairs a little more; with `mends`, also what queries could do without. Returns true once it is done. */
export function updateIndex(index: Index, effort: i32, mends: bool): bool {
  return index.catchUp(effort) && (!mends || index.mend(effort));
}

/** About the share of its building that is done; 0 if it cannot say. */
export function indexProgress(index: Index): f64 {
  return index.progress();
}

export function indexTraits(index: Index): i32 {
  const edits =
    (index.followsEdits ? IndexTrait.FollowsEdits : 0) | (index.outlivesEdits ? IndexTrait.OutlivesEdits : 0);
  return edits | (index instanceof BoundedIndex ? IndexTrait.HasBounds : 0);
}

export function indexPayload(index: Index): Ints {
  return index.payload;
}

export function indexBytes(index: Index): f64 {
  return index.bytes();
}

/** For an index that has bounds: lists the two corners of each direction's box, or nothing for a cell that has none. */
export function listBoxCorners(index: Index, point: i32): Doubles {
  (index as BoundedIndex).bounds.list(index.view.board.cellOf(point), words);
  const list = beginResult();
  for (let i = 0; i < words.length; i++) list.push(words.items[i] as f64);
  return endResult();
}

/** Lists numbers that stand for a row of the view, for the wrapper to hash. */
export function listFingerprint(view: View, y: i32): Doubles {
  view.strip();
  fingerprint(view, y, beginResult());
  return endResult();
}

function requestedType(view: View): IndexType {
  view.strip();
  return indexTypes[readInt(In.IndexKind)];
}

function requestedOptions(): IndexOptions {
  const options = new IndexOptions();
  options.hasCanonicalBounds = readFlag(In.HasCanonicalBounds);
  options.clusterSize = readInt(In.ClusterSize);
  return options;
}
