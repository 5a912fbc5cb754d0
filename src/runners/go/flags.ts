import { ParityError } from "../../system/errors.ts";

const words = (text: string): ReadonlySet<string> => new Set(text.split(/\s+/));

/** The flags that `go test` hands to the test binary, as in `go help testflag`. */
const RUN_SWITCHES = words("artifacts benchmem failfast fullpath short v");
const RUN_OPTIONS = words(`bench benchtime blockprofile blockprofilerate count cpu cpuprofile fuzzminimizetime fuzztime
  memprofile memprofilerate mutexprofile mutexprofilefraction outputdir parallel shuffle skip timeout trace`);
/** The build flags that take a value, as in `go help build`. */
const BUILD_OPTIONS = words(`asmflags buildmode compiler covermode coverpkg gccgoflags gcflags installsuffix ldflags mod
  modfile overlay p pgo pkgdir tags toolexec vet`);
/** These would undo the choice of one file's tests, or take its report. */
const REFUSED = words("C c coverprofile exec fuzz json list o run");

/** The arguments of `go test`, by who reads them. */
export interface GoFlags {
  /** For `go test -c`, each as one word. */
  readonly build: readonly string[];
  /** For the test binary. */
  readonly run: readonly string[];
  readonly packages: readonly string[];
}

/** Splits `test.args`. The `go` command reads `GOFLAGS` itself, but a test binary has to be given its part. */
export function splitFlags(args: readonly string[], goflags = ""): GoFlags {
  const inherited = goflags.split(/\s+/).filter((word) => isForRun(nameOf(word) ?? ""));
  const [build, run, packages] = [[], [], []] as [string[], string[], string[]];
  const rest = [...inherited, ...args];
  for (let word; (word = rest.shift()) !== undefined;) {
    const name = nameOf(word);
    if (name === undefined) packages.push(word);
    else if (name === "args") run.push(...rest.splice(0));
    else if (REFUSED.has(name)) {
      throw new ParityError(`Cannot pass ${word} to go test in test.args`, {
        hint: "Remove it. To choose tests, use -skip, package patterns or `parity test PATH`.",
      });
    } else {
      const takesNext = RUN_OPTIONS.has(name) || BUILD_OPTIONS.has(name);
      const value = word.includes("=") ? word.slice(word.indexOf("=")) : takesNext ? `=${rest.shift() ?? ""}` : "";
      if (isForRun(name)) run.push(`-test.${name}${value}`);
      else build.push(`-${name}${value}`);
    }
  }
  // Parity sets the verbosity that shows each case.
  return { build, run: run.filter((flag) => !/^-test\.v(=|$)/.test(flag)), packages };
}

/** The build flags that `go list` takes. */
export function listFlags({ build }: GoFlags): string[] {
  return build.filter((flag) => !/^-(vet|cover)/.test(flag));
}

function nameOf(word: string): string | undefined {
  return /^--?(?:test\.)?([^=]+)/.exec(word)?.[1];
}

function isForRun(name: string): boolean {
  return RUN_SWITCHES.has(name) || RUN_OPTIONS.has(name);
}
