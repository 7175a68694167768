export const at = (x, y) => ({ x, y });
export const box = (x, y, width, height) => ({ x, y, width, height });

/** The points that a field leads through from a start, which comes first. */
export function follow(field, start) {
  const cells = [start];
  for (let next; cells.length < 10_000 && (next = field.next(cells.at(-1)));) cells.push(next);
  return cells;
}
