// usage: deno task bench [check | queue | run | stress | PROJECT_FOLDER]...    The default is `check queue run stress`.
import { benchCheck } from "./bench/check.ts";
import { benchProject } from "./bench/project.ts";
import { benchQueue } from "./bench/queue.ts";
import { benchRun } from "./bench/run.ts";
import { benchStress } from "./bench/run_stress.ts";

for (const name of Deno.args.length > 0 ? Deno.args : ["check", "queue", "run", "stress"]) {
  if (name === "check") await benchCheck();
  else if (name === "queue") await benchQueue();
  else if (name === "run") await benchRun();
  else if (name === "stress") await benchStress();
  else await benchProject(name);
}
