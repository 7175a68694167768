/** A streaming decompressor, as fflate and fzstd make them. */
export type Decompressor = new (onData: (bytes: Uint8Array) => void) => {
  push(bytes: Uint8Array, final: boolean): unknown;
};

// Deflate grows at most a thousandfold, so no slice overshoots by more than 16 MB.
const SLICE = 16384;

/** The error for data that does not unpack to the `size` bytes that its map needs. */
export function wrongSize(actual: number, size: number): RangeError {
  return new RangeError(
    actual > size
      ? `the data unpacks to more than the ${size} bytes that the map's size allows.`
      : `the data is cut short: it unpacks to ${actual} bytes, and the map's size needs ${size}.`,
  );
}

/** Unpacks data that must come to exactly `size` bytes, and stops as soon as it comes to more. */
export function unpack(packed: Uint8Array, size: number, Stream: Decompressor): Uint8Array {
  const unpacked = new Uint8Array(size);
  let length = 0;
  const stream = new Stream((bytes) => {
    length += bytes.length;
    if (length > size) throw wrongSize(length, size);
    unpacked.set(bytes, length - bytes.length);
  });
  try {
    for (let at = 0; at < packed.length; at += SLICE) {
      stream.push(packed.subarray(at, at + SLICE), at + SLICE >= packed.length);
    }
  } catch (cause) {
    if (length > size || !isDamage(cause)) throw cause;
    throw new Error(`the compressed data is damaged or cut short (${(cause as Error).message}).`, { cause });
  }
  if (length < size) throw wrongSize(length, size);
  return unpacked;
}

// Both decompressors number their own errors. Bad lengths in the data also run past the end of a typed array.
function isDamage(error: unknown): boolean {
  return error instanceof RangeError || typeof (error as { code?: unknown }).code === "number";
}
