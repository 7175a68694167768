/** Typed arrays joined end to end, as a new one of their `Kind`. */
export function concatenate<Whole extends Uint8Array | Int32Array | Float64Array>(
  parts: readonly ArrayLike<number>[],
  Kind: new (length: number) => Whole,
): Whole {
  const whole = new Kind(parts.reduce((length, part) => length + part.length, 0));
  let end = 0;
  for (const part of parts) {
    whole.set(part, end);
    end += part.length;
  }
  return whole;
}
