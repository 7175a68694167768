export type Format = "tiled" | "ros" | "voxel" | "text";

/** Files that a map refers to, or that are often kept beside one. */
const COMPANION = /\.(tsx|tsj|pgm|png|scen|3dscen)$/i;

/** Finds the map among files that were dropped together. */
export async function findMap(files: readonly File[]): Promise<{ file: File; format: Format }> {
  const formats = await Promise.all(files.map(formatOf));
  // A text map has no ending of its own, so any other file might be one.
  for (const format of ["tiled", "ros", "voxel", "text"] as const) {
    if (formats.includes(format)) return { file: files[formats.indexOf(format)], format };
  }
  const names = files.map(({ name }) => name).join(", ");
  throw new Error(`${names}: this is no map by itself. Add the .yaml, .tmx, .tmj or .map file that it belongs to.`);
}

async function formatOf(file: File): Promise<Format | undefined> {
  const { name } = file;
  if (/\.(tmx|tmj)$/i.test(name)) return "tiled";
  // Tiled gives these endings to tilesets too, and only maps have layers.
  if (/\.(json|xml)$/i.test(name)) return /"layers"|<map\b/.test(await file.text()) ? "tiled" : undefined;
  if (/\.ya?ml$/i.test(name)) return "ros";
  if (/\.3dmap$/i.test(name)) return "voxel";
  return COMPANION.test(name) ? undefined : "text";
}
