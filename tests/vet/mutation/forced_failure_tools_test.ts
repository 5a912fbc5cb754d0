import assert from "node:assert/strict";
import { FORCED_MESSAGE } from "../../../src/runners/warm/method.ts";
import { withForcedFailure } from "../../../src/vet/mutation/forced_failure.ts";
import { project } from "../../project.ts";

Deno.test("in every language a source loads to its end, and then fails with the message", () => {
  const sources = [
    ["node", "a.js", "#!/bin/node\nconsole.log('loaded') // no line break"],
    ["python3", "a.py", "if True:\n    print('loaded')"],
    ["go run", "a.go", 'package main\nfunc init() { println("loaded") }\nfunc main() {}'],
    ...[
      "namespace A;\necho 'loaded';",
      "echo 'loaded' ?>\n",
      "namespace A {\necho 'loaded';\n}",
      "?><p>loaded</p>",
      "?>loaded",
    ]
      .map((code) => ["php", "a.php", `<?php\n${code}`]),
    ["php", "a.php", "<?php\n$xml = '<?xml ?>';\necho 'loaded';"],
  ];
  for (const [program, name, text] of sources) {
    using p = project({ [name]: withForcedFailure(name, text) });
    const { stdout, success } = new Deno.Command("sh", { args: ["-c", `${program} ${name} 2>&1`], cwd: p.root })
      .outputSync();
    const output = new TextDecoder().decode(stdout);
    assert.ok(!success && output.includes("loaded") && output.includes(FORCED_MESSAGE), `${text}\n${output}`);
  }
});
