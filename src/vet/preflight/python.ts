import { dirname, join } from "node:path";
import { launch } from "../../execution/launch.ts";
import { type Environment, findEnvironment } from "../../runners/pytest/environment.ts";
import { readText, remove } from "../../system/files.ts";
import { relativePath } from "../../system/paths.ts";
import type { PreflightFinding } from "../results.ts";
import check from "./hooks/preflight_check.py" with { type: "text" };
import flow from "./hooks/preflight_flow.py" with { type: "text" };
import main from "./hooks/preflight_main.py" with { type: "text" };
import members from "./hooks/preflight_members.py" with { type: "text" };
import { missingMember, type PreflightPlace, suggestion } from "./problem.ts";

/** As hooks/preflight_check.py writes it. */
interface Absence {
  readonly kind: "syntax" | "module" | "dependency" | "member";
  readonly line: number;
  readonly owner: string;
  readonly name: string;
  readonly known: readonly string[];
}

/** Common packages that are not installed by the name that imports them. */
const DISTRIBUTIONS = new Map(Object.entries({
  PIL: "pillow",
  attr: "attrs",
  bs4: "beautifulsoup4",
  cv2: "opencv-python",
  dateutil: "python-dateutil",
  dotenv: "python-dotenv",
  jwt: "pyjwt",
  sklearn: "scikit-learn",
  yaml: "pyyaml",
}));

/** If pytest cannot start, nothing is certain and nothing is reported: running the test then shows why. */
export async function preflightPython(
  tests: readonly string[],
  place: PreflightPlace,
): Promise<Map<string, PreflightFinding[]>> {
  const { root, cwd, settings, signal } = place;
  const environment = findEnvironment(place);
  const folder = Deno.makeTempDirSync({ dir: place.scratch, prefix: "preflight-" });
  const write = (name: string, text: string): string => {
    Deno.writeTextFileSync(join(folder, name), text);
    return join(folder, name);
  };
  try {
    for (const [name, text] of Object.entries({ check, flow, members })) write(`preflight_${name}.py`, text);
    const folders = [...Map.groupBy(tests.map((test) => join(root, test)), dirname).values()];
    const request = write(
      "request.json",
      JSON.stringify({ folders, args: settings.args, cache: join(folder, "cache") }),
    );
    const answer = write("answer.jsonl", "");
    const command = [environment.python, write("preflight_main.py", main), request, answer];
    const env = { ...environment.variables, PYTHONDONTWRITEBYTECODE: "1", COVERAGE_FILE: join(folder, "coverage") };
    await launch({ command, cwd, env, signal });
    signal.throwIfAborted();
    return new Map(
      readText(answer).split("\n").slice(0, -1).map((line) => {
        const { test, absences } = JSON.parse(line) as { test: string; absences: Absence[] };
        // A command of the user's own may choose another interpreter, or other paths.
        const certain = absences.filter(({ kind }) => kind === "member" || settings.command === undefined);
        const problems = certain.map((absence) => ({ line: absence.line, message: wordingOf(absence, environment) }));
        return [relativePath(root, test), problems];
      }),
    );
  } finally {
    remove(folder);
  }
}

function wordingOf({ kind, owner, name, known }: Absence, environment: Environment): string {
  if (kind === "syntax") return `The test does not parse: ${name}`;
  if (kind === "member" || (kind === "module" && owner !== "")) return missingMember(owner, name, known);
  const command = environment.installCommand([DISTRIBUTIONS.get(name) ?? name]);
  const install = name.includes(".") ? "" : `. If it is a package, install it with: ${command}`;
  if (kind === "dependency") return `Cannot find the module "${name}", which ${owner} imports${install}`;
  return `Cannot find the module "${name}"${(suggestion(name, known) + install).replace("?.", "?")}`;
}
