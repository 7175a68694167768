// A WASM module is inlined as text, so that no bundler or server needs to know of it. Most of its bytes are low, and
// each of those is one character, so the text gzips nearly as well as the bytes do. Hex is an eighth larger then, and
// base64 a third.

/** The characters from "#" to "~", less the backslash, are the digits. */
const FIRST_CODE = 35;
const BACKSLASH = 92;
/** A digit from this one up is a prefix, and adds one or two times this to the next. */
const BASE = 89;

/** For the build. */
export function textOf(bytes: Uint8Array): string {
  const letter = (digit: number): string =>
    String.fromCharCode(FIRST_CODE + digit + Number(FIRST_CODE + digit >= BACKSLASH));
  const spell = (byte: number): string =>
    (byte < BASE ? "" : letter(BASE - 1 + Math.floor(byte / BASE))) + letter(byte % BASE);
  return Array.from(bytes, spell).join("");
}

/** It runs at every start, so it is a plain loop. */
export function bytesOf(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length);
  let length = 0;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    const digit = code - FIRST_CODE - (code > BACKSLASH ? 1 : 0);
    if (digit < BASE) bytes[length++] += digit;
    else bytes[length] = (digit - BASE + 1) * BASE;
  }
  return bytes.subarray(0, length);
}
