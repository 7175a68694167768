// Numbers as reports print them.

const threeDigits = (value: number): string => value.toFixed(value < 9.995 ? 2 : value < 99.95 ? 1 : 0);

export function formatTime(milliseconds: number): string {
  if (milliseconds < 0.9995) return `${threeDigits(1000 * milliseconds)} µs`;
  if (milliseconds < 999.5) return `${threeDigits(milliseconds)} ms`;
  return milliseconds < 100_000 ? `${threeDigits(milliseconds / 1000)} s` : formatDuration(milliseconds);
}

/** A time to wait, to the second at best. */
export function formatDuration(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  if (minutes === 0) return `${seconds} s`;
  return minutes < 60 ? `${minutes} min ${seconds % 60} s` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

export function formatBytes(bytes: number): string {
  if (bytes < 1000) return `${bytes} B`;
  return bytes < 999_500 ? `${threeDigits(bytes / 1e3)} kB` : `${threeDigits(bytes / 1e6)} MB`;
}

/** A count, rounded, with commas between its thousands. */
export function formatCount(count: number): string {
  return Math.round(count).toLocaleString("en-US");
}

/** A count and its noun. */
export function countOf(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** A cost or a coordinate, to at most three decimals. */
export function formatNumber(value: number): string {
  return String(Number(value.toFixed(3)));
}

export function formatRatio(ratio: number): string {
  return `${threeDigits(ratio)}×`;
}

export function formatPoint(point: { x: number; y: number } | readonly number[]): string {
  return `(${("x" in point ? [point.x, point.y] : point).map(formatNumber).join(",")})`;
}
