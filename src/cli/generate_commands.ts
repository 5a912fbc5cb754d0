import { type Command, examples, formatOption, Option } from "./arguments.ts";

export function defineGenerateCommands(program: Command): void {
  program.command("generate").description("Have a model write the missing tests, and keep those that are proven")
    .argument("[paths...]", "sources or folders (default: all sources)")
    .option("--since <ref>", "only sources that changed since the merge base with this git revision")
    .option("--spec <path>", "a file or a folder that says what the code should do")
    .option("--lane <names>", "functional, mutation, or both with a comma (default: functional)", collectLanes)
    .option("--expose <paths...>", "let tests read these although git ignores them, as for generated code")
    .option("--id <name>", "names the task (default: the spec's name, or the time)")
    .addOption(new Option("--rerun <id>", "run a task again, on its snapshot").conflicts(["since", "spec", "id"]))
    .addOption(
      new Option("--apply <id>", "add the tests that a task has kept, with no model call")
        .conflicts(["since", "spec", "id", "rerun", "lane", "expose"]),
    )
    .option("--write", "add the kept tests to the project, as new files")
    .option("--commit", "add them, and commit only them")
    .option("--pr [number]", "post the report on a pull request, through gh (default: the branch's)")
    .option("--dry-run", "print the commands of --write, --commit and --pr, and run none")
    .addOption(formatOption("text", "json", "markdown"))
    .addHelpText("after", examples("generate src/price.ts --write"));
}

function collectLanes(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(",").map((name) => name.trim())];
}
