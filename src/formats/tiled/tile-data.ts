import { Gunzip, strToU8, Unzlib } from "fflate";
import { excerpt } from "../text/lines.js";
import { show } from "../../base/show.js";
import { unpack, wrongSize } from "../world/unpack.js";
import { unpackZstd } from "./zstd.js";

const UNPACKERS = new Map<string, (packed: Uint8Array, size: number) => Uint8Array>([
  ["", (bytes) => bytes],
  ["gzip", (packed, size) => unpack(packed, size, Gunzip)],
  ["zlib", (packed, size) => unpack(packed, size, Unzlib)],
  ["zstd", unpackZstd],
]);

/** The `count` tile ids in a layer's data, with their flip flags. 0 is no tile. */
export function decodeTiles(data: unknown, count: number, encoding: string, compression: string): Uint32Array {
  if (Array.isArray(data)) return fromList(data, count);
  if (typeof data !== "string") throw new SyntaxError("the tile data is missing.");
  if (encoding === "csv") return fromList(csvFields(data), count);
  if (encoding === "base64") return fromBase64(data, count, compression);
  throw new SyntaxError(`the encoding is ${show(encoding)}. Only "csv" and "base64" are read.`);
}

function* csvFields(text: string): Iterable<string> {
  for (const [field] of text.matchAll(/[^\s,;]+/g)) yield field;
}

function fromList(values: Iterable<unknown>, count: number): Uint32Array {
  const ids = new Uint32Array(count);
  let length = 0;
  for (const value of values) {
    if (length === count) throw new RangeError(`the data is too long: the map's size allows ${count} tiles.`);
    const id = typeof value === "string" ? Number(value) : value;
    if (typeof id !== "number" || id >>> 0 !== id) {
      throw new SyntaxError(
        `tile ${length + 1} is ${typeof value === "string" ? excerpt(value) : show(value)}, not a tile id.`,
      );
    }
    ids[length++] = id;
  }
  if (length < count)
    throw new RangeError(`the data is cut short: it has ${length} tiles, and the map's size needs ${count}.`);
  return ids;
}

function fromBase64(text: string, count: number, compression: string): Uint32Array {
  const unpacker = UNPACKERS.get(compression);
  if (!unpacker) throw new SyntaxError(`the compression is ${show(compression)}. Only gzip, zlib and zstd are read.`);
  const bytes = unpacker(decodeBase64(text), count * 4);
  if (bytes.length !== count * 4) throw wrongSize(bytes.length, count * 4);
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const ids = new Uint32Array(count);
  for (let i = 0; i < count; i++) ids[i] = view.getUint32(i * 4, true);
  return ids;
}

function decodeBase64(text: string): Uint8Array {
  try {
    return strToU8(atob(text), true);
  } catch (cause) {
    if ((cause as Error).name !== "InvalidCharacterError") throw cause;
    throw new SyntaxError("the base64 data is damaged or cut short.", { cause });
  }
}
