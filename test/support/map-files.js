/** A `read` option that serves these files, text or bytes, by name. */
export function readFrom(files) {
  return (source) => {
    const content = files[String(source)];
    if (content === undefined) throw new Error("no such file");
    return typeof content === "string" ? new TextEncoder().encode(content) : content;
  };
}

/** A grid as rows of `#` and `.`. */
export function wallsOf(grid) {
  return Array.from({ length: grid.height }, (_, y) =>
    Array.from({ length: grid.width }, (_, x) => (grid.isBlocked(x, y) ? "#" : ".")).join(""),
  );
}

/** How many cells of a grid are blocked. */
export function countWalls(grid) {
  return wallsOf(grid).join("").replaceAll(".", "").length;
}
