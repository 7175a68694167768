import type { RosOptions } from "gridleap/ros";
import type { TiledOptions } from "gridleap/tiled";
import type { MapFile, PickedFile } from "./formats.js";

export type ReadOptions = TiledOptions & RosOptions;

/** All that it takes to read a map's file again. */
export interface MapSource {
  readonly map: MapFile;
  /** The maps that came with it, itself included. */
  readonly maps: readonly MapFile[];
  /** The tilesets and images that it named. */
  readonly companions: readonly PickedFile[];
  /** The names of a Tiled map's layers. */
  readonly layers: readonly string[];
  readonly options: ReadOptions;
}

/** Keeps the latest source in the browser, so that its options are still there after a reload. */
export async function keepSource(source: MapSource): Promise<void> {
  await inStorage("readwrite", (table) => table.put({ ...source, maps: [source.map] }, "latest"));
}

export function keptSource(): Promise<MapSource | undefined> {
  return inStorage("readonly", (table) => table.get("latest"));
}

let database: Promise<IDBDatabase> | undefined;

/** Gives undefined where storage is forbidden or full. The map itself is in the address. */
async function inStorage<Result>(
  mode: IDBTransactionMode,
  ask: (table: IDBObjectStore) => IDBRequest<Result>,
): Promise<Result | undefined> {
  try {
    const transaction = (await (database ??= openDatabase())).transaction("sources", mode);
    const request = ask(transaction.objectStore("sources"));
    // Left to itself, it would wait for the page, and a reload just then would undo it.
    transaction.commit();
    return await settled(request);
  } catch {
    return undefined;
  }
}

function openDatabase(): Promise<IDBDatabase> {
  const opening = indexedDB.open("gridleap");
  opening.onupgradeneeded = () => opening.result.createObjectStore("sources");
  return settled(opening);
}

function settled<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
