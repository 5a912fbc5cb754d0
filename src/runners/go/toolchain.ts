import { fingerprintOf } from "../../system/hashes.ts";
import { ask } from "../ask.ts";
import type { Environment, RunnerPlace } from "../runner.ts";

/** What the runtime reads for itself. `go env` answers for the variables that change a build. */
export const VARIABLES = ["TZ", "ZONEINFO", "GODEBUG", "GOFLAGS", "GOMAXPROCS", "GOGC", "GOMEMLIMIT", "GORACE"];

const BUILD_SETTINGS = ["GOFLAGS", "GOOS", "GOARCH", "GOAMD64", "GOEXPERIMENT", "GOFIPS140", "CGO_ENABLED"] as const;
const NAMES = [...BUILD_SETTINGS, "GOROOT", "GOVERSION", "GOWORK"] as const;

/** No file tells these: go.mod can switch the toolchain, and `go env -w` can set the rest. */
export async function readSettings(place: RunnerPlace): Promise<Readonly<Record<typeof NAMES[number], string>>> {
  return JSON.parse(
    await ask(place, {
      command: ["go", "env", "-json", ...NAMES],
      failure: `Cannot run go in ${place.cwd}`,
      install: "Install Go 1.22 or later from https://go.dev/dl/",
    }),
  );
}

/** The versions of packages are in go.mod and go.sum, which are inputs of each test. */
export async function describeToolchain(place: RunnerPlace): Promise<Environment> {
  const settings = await readSettings(place);
  return { go: settings.GOVERSION, build: fingerprintOf(BUILD_SETTINGS.map((name) => settings[name])) };
}
