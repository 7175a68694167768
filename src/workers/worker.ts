// The script that each worker runs.
import { createBirpc, type BirpcReturn } from "birpc";
import { callerPort } from "./platform.js";
import type { Listener, Service } from "./protocol.js";
import { createService } from "./service.js";

const caller: BirpcReturn<Listener, Service> = createBirpc<Listener, Service>(
  createService((fraction) => void caller.progress.asEvent(fraction)),
  callerPort(),
);
