import { basename, dirname } from "node:path";
import { holdsManifest } from "../../coverage/report_set_manifest.ts";
import { ParityError, unlessMissing } from "../../system/errors.ts";
import { exists, remove } from "../../system/files.ts";
import { guardPath } from "../../system/guard.ts";
import { acquireLock } from "../../system/lock.ts";
import { isWithin } from "../../system/paths.ts";
import { statePaths } from "../../system/state.ts";

const MARKER = new TextEncoder().encode("parity-test-artifact\n");

/** The absolute path for a job's artifact, if Parity may replace it. */
export function guardArtifact(root: string, configured: string, reports: string): string {
  const path = guardPath(root, configured, { unsafe: "coverage artifact path", linked: "coverage artifact" });
  if (isWithin(path, reports) || isWithin(reports, path)) {
    throw new ParityError(`Coverage artifact must not overlap the report directory: ${path}`);
  }
  if (holdsManifest(path)) throw new ParityError(`Refusing to replace a report set with a coverage artifact: ${path}`);
  return path;
}

/** Clears an artifact's path and marks it as ours. Disposal removes the artifact and the marker. */
export async function claimArtifact(root: string, path: string, signal: AbortSignal): Promise<Disposable> {
  const marker = `${path}.parity-test-artifact`;
  const markerInfo = unlessMissing(() => Deno.lstatSync(marker));
  if (markerInfo?.isSymlink) throw new ParityError(`Refusing symlink component in coverage artifact: ${marker}`);
  Deno.mkdirSync(dirname(path), { recursive: true });

  using claim = new DisposableStack();
  // The marker is also the lock, so that even runs of two projects never share the path.
  const { file } = claim.use(await acquireLock(marker, { signal }));
  const found = new Uint8Array(MARKER.length + 1);
  const isMarked = found.subarray(0, file.readSync(found) ?? 0).join() === MARKER.join();
  if (exists(path) && !isWithin(statePaths(root).folder, path) && !isMarked) {
    const hint = "Remove it, or point test.coverage at a path beneath .parity/.";
    throw new ParityError(`Refusing to replace unowned coverage artifact: ${path}`, { hint });
  }
  if (!isMarked) {
    file.seekSync(0, Deno.SeekMode.Start);
    file.writeSync(MARKER);
    // Cutting a file to nothing would make ext4 write it out at close.
    file.truncateSync(MARKER.length);
  }
  claim.defer(() => remove(path));
  remove(path);
  if (!basename(path).includes(".")) Deno.mkdirSync(path);
  return claim.move();
}
