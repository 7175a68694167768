import { checkSize } from "../../base/limits.js";
import { checkWholeNumber } from "../../base/options.js";
import { FULL, type GrayImage } from "./gray-image.js";

const [ZERO, HASH, SPACE, CR, LF] = Array.from("0# \r\n", (letter) => letter.charCodeAt(0));

/** Whether the bytes start as a PGM file does: P5 for binary, P2 for text. */
export function hasPgmSignature(bytes: Uint8Array): boolean {
  return /^P[25]/.test(new TextDecoder().decode(bytes.subarray(0, 5)));
}

/** Reads a PGM file, of 8 or 16 bits. */
export function readPgm(bytes: Uint8Array): GrayImage {
  const scanner = new Scanner(bytes, bytes.indexOf("P".charCodeAt(0)) + 1);
  const isText = scanner.number("the format") === 2;
  const width = scanner.number("the width");
  const height = scanner.number("the height");
  checkSize(width, height);
  const white = scanner.number("the highest gray value");
  checkWholeNumber(white, 1, 65535, "the highest gray value");

  const count = width * height;
  const shades = isText ? textPixels(scanner, count) : binaryPixels(scanner.rest(), count, white > 255 ? 2 : 1);
  for (let i = 0; i < count; i++) {
    if (shades[i] > white) throw new RangeError(`a pixel is ${shades[i]}, but the highest gray value is ${white}.`);
  }
  return { width, height, shadeAt: (x, y) => Math.round((shades[y * width + x] * FULL) / white) };
}

function textPixels(scanner: Scanner, count: number): ArrayLike<number> {
  const shades = new Float32Array(count);
  for (let i = 0; i < count; i++) shades[i] = scanner.number("a pixel");
  if (scanner.skipBlanks()) throw tooLong(count);
  return shades;
}

function binaryPixels(rest: Uint8Array, count: number, bytesEach: number): ArrayLike<number> {
  const size = count * bytesEach;
  // One blank ends the header, since the first pixel may look like another. CRLF is that one if the size says so.
  const pixels = rest.subarray(rest[0] === CR && rest[1] === LF && rest.length > size + 1 ? 2 : 1);
  if (pixels.length < size) {
    throw new RangeError(
      `the image is cut short: it has ${pixels.length} bytes of pixels, and its size needs ${size}.`,
    );
  }
  if (new Scanner(pixels, size).skipBlanks()) throw tooLong(count);
  return bytesEach === 1 ? pixels : new Uint16Array(count).map((_, i) => pixels[2 * i] * 256 + pixels[2 * i + 1]);
}

function tooLong(count: number): RangeError {
  return new RangeError(`the image holds more than the ${count} pixels that its size allows.`);
}

/** Reads decimal numbers between blanks and comments. */
class Scanner {
  constructor(
    private readonly bytes: Uint8Array,
    private at: number,
  ) {}

  /** Moves past blanks and comments, and says whether anything follows them. */
  skipBlanks(): boolean {
    for (let inComment = false; this.at < this.bytes.length; this.at++) {
      const byte = this.bytes[this.at];
      inComment = byte === HASH || (inComment && byte !== CR && byte !== LF);
      if (!inComment && byte !== SPACE && (byte < 9 || byte > CR)) return true;
    }
    return false;
  }

  number(name: string): number {
    if (!this.skipBlanks()) throw new RangeError(`the image is cut short: ${name} is missing.`);
    const start = this.at;
    let value = 0;
    while (this.bytes[this.at] >= ZERO && this.bytes[this.at] <= ZERO + 9)
      value = value * 10 + this.bytes[this.at++] - ZERO;
    if (this.at === start) throw new SyntaxError(`${name}, at byte ${start}, is not a whole number.`);
    return value;
  }

  rest(): Uint8Array {
    return this.bytes.subarray(this.at);
  }
}
