import { join } from "node:path";
import { TOOLS } from "../../runners/oracle.ts";
import { assertCompletes } from "./kit.ts";

const DRIVER = `$script, $lines = $args
Get-Content -Raw $script | Invoke-Expression
foreach ($line in $lines) { (TabExpansion2 $line $line.Length).CompletionMatches.CompletionText; '==' }`;

Deno.test("PowerShell completes commands, options, their values and files", () =>
  assertCompletes(
    "powershell",
    (script, lines) => [join(TOOLS, "powershell/bin/pwsh"), "-NoProfile", "-File", ".driver.ps1", script, ...lines],
    { ".driver.ps1": DRIVER },
  ));
