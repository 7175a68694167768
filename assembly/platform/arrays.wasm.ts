// A StaticArray's address is that of its first element: no indirection, and the wrapper can view it directly.

export type Bytes = StaticArray<u8>;
export type Shorts = StaticArray<i16>;
export type Ints = StaticArray<i32>;
export type Doubles = StaticArray<f64>;

// Stands for an array's header and for the object that holds it.
const OVERHEAD: i32 = 64;

// The allocator keeps its notes within this many bytes of either end of the memory that it adds.
const ALLOCATOR_NOTES: u64 = 64;

const allocated = new StaticArray<f64>(1);

export function allocatedBytes(): Doubles {
  return allocated;
}

/** Leaves the memory untouched, so that the system commits only the pages that a search goes on to use. */
function allocate<T>(length: i32): StaticArray<T> {
  const bytes = (length as u32 as u64) * sizeof<T>();
  if (bytes >= 1 << 30) unreachable();
  countAllocation((bytes as i32) + OVERHEAD);
  return changetype<StaticArray<T>>(__new(bytes as usize, idof<StaticArray<T>>()));
}

function zeroed<T>(length: i32): StaticArray<T> {
  const fresh = ((memory.size() as u64) << 16) + ALLOCATOR_NOTES;
  const array = allocate<T>(length);
  const start = changetype<usize>(array);
  const bytes = (length as usize) * sizeof<T>();
  // Memory that has just been added is zero already, and writing to it would make the system commit it.
  const used = min(bytes as u64, fresh - min(fresh, start as u64)) as usize;
  const tail = min(bytes - used, ALLOCATOR_NOTES as usize);
  memory.fill(start, 0, used);
  if (tail > 0) memory.fill(start + bytes - tail, 0, tail);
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

export function countAllocation(bytes: i32): void {
  allocated[0] += bytes;
}
