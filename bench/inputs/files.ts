// Choosing among the files of a folder, and among the rows of a scenario.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { Selection } from "../harness/subject.js";

/** The names that `--map` asks for; else those of `usual` that there are; else all. A quick run takes the first. */
export function chooseNames(names: string[], { maps, quick }: Selection, usual: string[] = []): string[] {
  const matching = (wanted: string[]): string[] => names.filter((name) => wanted.some((each) => name.startsWith(each)));
  const missing = maps?.find((wanted) => matching([wanted]).length === 0);
  if (missing !== undefined) throw new Error(`there is no map "${missing}". There are: ${names.join(", ")}.`);
  const chosen = matching(maps ?? usual);
  return (chosen.length > 0 ? chosen : names).slice(0, quick && !maps ? 1 : undefined);
}

/** The same for the paths of files, which are in the subfolder `section`, or else in the folder itself. */
export function chooseFiles(selection: Selection, section: string, ending: string, usual?: string[]): string[] {
  const place = [join(selection.folder!, section), selection.folder!].find(existsSync)!;
  const names = readdirSync(place).filter((name) => name.endsWith(ending));
  if (names.length === 0) throw new Error(`${place} holds no ${ending} file.`);
  return chooseNames(names.sort(), selection, usual).map((name) => join(place, name));
}

/** The number of queries for each map. */
export const countOf = ({ queries, quick }: Selection, usual: number): number => queries ?? (quick ? 3 : usual);

/** At most `count` items, at even steps through a list. */
export function evenSample<Item>(items: Item[], count: number): Item[] {
  const length = Math.min(count, items.length);
  return Array.from({ length }, (_, i) => items[Math.floor(((i + 0.5) * items.length) / length)]);
}
