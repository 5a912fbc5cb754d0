// @ts-check
// Preloaded while tests are listed: names a test file and ends its isolate. After a throw, Deno would still run the file.
Deno.stdout.writeSync(new TextEncoder().encode(`\nPARITY_TEST ${Deno.mainModule}\n`));
Deno.exit(0);
