// usage: floor.ts PATH    Parses the JSON or XML at a path on one thread, and does nothing with it.
import { SaxesParser } from "../../src/coverage/xml_stream.ts";
import { isFile, listFiles } from "../../src/system/files.ts";

const path = Deno.args[0]!;
const buffer = new Uint8Array(65_536);
for (const name of isFile(path) ? [path] : listFiles(path).map((name) => `${path}/${name}`)) {
  if (name.endsWith(".json")) {
    JSON.parse(Deno.readTextFileSync(name));
    continue;
  }
  using file = Deno.openSync(name);
  const parser = new SaxesParser();
  const decoder = new TextDecoder();
  for (let length; (length = file.readSync(buffer));) {
    parser.write(decoder.decode(buffer.subarray(0, length), { stream: true }));
  }
  parser.close();
}
