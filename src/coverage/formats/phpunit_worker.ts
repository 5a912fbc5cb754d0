// The entry point of a worker thread. `deno compile` needs this file in `--include`.
import { type SharedParts, takeParts } from "./phpunit_threads.ts";

const port = self as unknown as Pick<MessagePort, "onmessage" | "postMessage">;

port.onmessage = ({ data }: MessageEvent<SharedParts>): void => {
  takeParts(data, (index, part) => port.postMessage([index, part]));
  port.postMessage(null);
};
