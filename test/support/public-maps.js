import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** The folder of public maps. They are other people's data, so tests that need them skip where it is missing. */
export const publicMaps = process.env.GRIDLEAP_MAPS ?? fileURLToPath(new URL("../../../shared/maps", import.meta.url));
export const hasPublicMaps = existsSync(publicMaps);
