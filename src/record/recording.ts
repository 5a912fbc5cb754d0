import type { ReportSetWriter } from "../coverage/report_set_writer.ts";
import type { Journal } from "./journal.ts";
import type { TestOptions } from "./options.ts";

/** Where a run puts what it learns. */
export interface Recording {
  readonly root: string;
  /** The absolute report directory. */
  readonly target: string;
  readonly writer: ReportSetWriter;
  readonly journal: Journal;
  readonly options: TestOptions;
}
