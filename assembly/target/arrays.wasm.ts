// A StaticArray's address is that of its first element: no indirection, and the wrapper can view it directly.

export type Bytes = StaticArray<u8>;
export type Shorts = StaticArray<i16>;
export type Ints = StaticArray<i32>;
export type Doubles = StaticArray<f64>;

// Stands for an array's header and for the object that holds it.
const OVERHEAD: f64 = 64;

let allocated: f64 = 0;

export function allocatedBytes(): f64 {
  return allocated;
}

/** Leaves the memory untouched, so that the system commits only the pages that a search goes on to use. */
function allocate<T>(length: i32): StaticArray<T> {
  const bytes = (length as u32 as u64) * sizeof<T>();
  if (bytes >= 1 << 30) unreachable();
  allocated += (bytes as f64) + OVERHEAD;
  return changetype<StaticArray<T>>(__new(bytes as usize, idof<StaticArray<T>>()));
}

function zeroed<T>(length: i32): StaticArray<T> {
  const array = allocate<T>(length);
  memory.fill(changetype<usize>(array), 0, length * sizeof<T>());
  return array;
}

function resized<T>(source: StaticArray<T>, length: i32): StaticArray<T> {
  const copy = allocate<T>(length);
  memory.copy(changetype<usize>(copy), changetype<usize>(source), source.length * sizeof<T>());
  return copy;
}

export function newBytes(length: i32): Bytes {
  return zeroed<u8>(length);
}

export function newShorts(length: i32): Shorts {
  return zeroed<i16>(length);
}

export function newInts(length: i32): Ints {
  return zeroed<i32>(length);
}

export function newDoubles(length: i32): Doubles {
  return zeroed<f64>(length);
}

export function resizedBytes(source: Bytes, length: i32): Bytes {
  return resized<u8>(source, length);
}

export function resizedShorts(source: Shorts, length: i32): Shorts {
  return resized<i16>(source, length);
}

export function resizedInts(source: Ints, length: i32): Ints {
  return resized<i32>(source, length);
}

export function resizedDoubles(source: Doubles, length: i32): Doubles {
  return resized<f64>(source, length);
}
