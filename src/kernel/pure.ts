import * as kernel from "../../assembly/index.js";
import type { Backend } from "./instance.js";
import { pureInstance } from "./pure-instance.js";

const instance = pureInstance(kernel);

/** The kernel as plain JavaScript. */
export const pureBackend: Backend = () => instance;
