import { assertCompletes } from "./kit.ts";

const DRIVER = "source $argv[1]; for line in $argv[2..]; complete -C $line; echo ==; end";

Deno.test("fish completes commands, options, their values and files", () =>
  assertCompletes("fish", (script, lines) => ["fish", "-c", DRIVER, script, ...lines]));
