// usage: deno task bench [check | queue | PROJECT_FOLDER]...    The default is `check queue`.
import { benchCheck } from "./bench/check.ts";
import { benchProject } from "./bench/project.ts";
import { benchQueue } from "./bench/queue.ts";

for (const name of Deno.args.length > 0 ? Deno.args : ["check", "queue"]) {
  if (name === "check") await benchCheck();
  else if (name === "queue") await benchQueue();
  else await benchProject(name);
}
