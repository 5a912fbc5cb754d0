import { ParityError } from "../system/errors.ts";
import type { Lane } from "./task_types.ts";

/** Every valid name of a lane. */
export const LANES: readonly Lane[] = ["functional", "mutation", "sast", "dast", "fuzz"];
/** Those that can be run. */
export const AVAILABLE_LANES: readonly Lane[] = ["functional", "mutation"];

/** Refuses a name that is no lane, and a lane that cannot be run. */
export function availableLane(name: string): Lane {
  const lane = AVAILABLE_LANES.find((lane) => lane === name);
  if (lane) return lane;
  const isKnown = LANES.some((lane) => lane === name);
  const message = isKnown ? `The lane "${name}" is not implemented` : `There is no lane "${name}"`;
  throw new ParityError(message, { hint: `Use ${AVAILABLE_LANES.join(" or ")}.` });
}
