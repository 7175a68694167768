import { Decompress } from "fzstd";
import { unpack, wrongSize } from "../world/unpack.js";

// The limit of the reference decoder.
const MAX_WINDOW = 2 ** 27;

/**
 * Unpacks a zstd frame to exactly `size` bytes. The decoder allocates the window that a frame's header asks for, up
 * to 2 GB, before it gives any output, so the header (RFC 8878, section 3.1.1) is checked first.
 */
export function unpackZstd(packed: Uint8Array, size: number): Uint8Array {
  const littleEndian = (at: number, length: number): number =>
    packed.subarray(at, at + length).reduceRight((sum, byte) => sum * 256 + byte, 0);
  if (littleEndian(0, 4) !== 0xfd2fb528) throw new SyntaxError("the compressed data is damaged: it is not zstd.");

  const flags = packed[4];
  const singleSegment = (flags >> 5) & 1;
  const sizeAt = 6 - singleSegment + [0, 1, 2, 4][flags & 3];
  const sizeLength = [singleSegment, 2, 4, 8][flags >> 6];
  const declaredSize = littleEndian(sizeAt, sizeLength) + (sizeLength === 2 ? 256 : 0);
  if (declaredSize > size) throw wrongSize(declaredSize, size);
  if (!singleSegment && 2 ** (10 + (packed[5] >> 3)) > MAX_WINDOW) {
    throw new RangeError("the zstd data asks for a window of more than 128 MB.");
  }

  // A second frame would bring a header of its own. Tiled writes one, so the blocks must run to the end.
  let end = sizeAt + sizeLength;
  for (let last = 0; !last && end < packed.length;) {
    const header = littleEndian(end, 3);
    const repeatsOneByte = ((header >> 1) & 3) === 1;
    end += 3 + (repeatsOneByte ? 1 : header >> 3);
    last = header & 1;
  }
  const checksumLength = flags & 4;
  if (end + checksumLength < packed.length) throw new SyntaxError("the zstd data goes on after its first frame.");
  return unpack(packed, size, Decompress);
}
