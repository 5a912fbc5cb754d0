import { Reporting, resultOfTest } from "../execution/reporters/reporting.ts";
import type { TestEvent } from "../record/options.ts";
import type { Printer } from "./printer.ts";
import { reporterOf } from "./run_reporter.ts";

/** What `--reporter` makes of `parity test`. */
export interface TestReporting {
  /** Follows one run. */
  listener(): (event: TestEvent) => void;
  /** For the check. Standard output holds one document, so one of the two may have to use standard error. */
  readonly presenter: Printer;
}

export async function openReporting(
  { reporter: names = [], format }: { readonly reporter?: readonly string[]; readonly format: string },
  printer: Printer,
): Promise<TestReporting> {
  const printsDocument = names.some((name) => /^(json|junit)$/i.test(name));
  const reporter = await reporterOf(names, printsDocument || format === "table" ? printer : printer.aside());
  return {
    presenter: printsDocument ? printer.aside() : printer,
    listener() {
      const reporting = new Reporting(reporter);
      let hasStarted = false;
      return (event) => {
        if (event.type === "notice") printer.message(undefined, event.message);
        else if (event.type === "result") reporting.add(resultOfTest(event.result));
        else if (event.type === "end") reporting.finish();
        else if (event.type === "plan" && !hasStarted) {
          hasStarted = true;
          reporting.start({ total: event.tests.length, workers: event.workers });
        }
      };
    },
  };
}
