/** Reads "3" as 3, since `pathfinding` works with numbers that come from a form or an attribute as text. */
export function numeric(value: number): number {
  const given: unknown = value;
  return typeof given === "string" && given.trim() !== "" && !Number.isNaN(Number(given)) ? Number(given) : value;
}
