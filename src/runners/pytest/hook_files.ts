import { placeHook } from "../hook_files.ts";
import main from "./hooks/main.py" with { type: "text" };
import init from "./hooks/parity_pytest/__init__.py" with { type: "text" };
import analyst from "./hooks/parity_pytest/analyst.py" with { type: "text" };
import audit from "./hooks/parity_pytest/audit.py" with { type: "text" };
import board from "./hooks/parity_pytest/board.py" with { type: "text" };
import callWatch from "./hooks/parity_pytest/call_watch.py" with { type: "text" };
import callers from "./hooks/parity_pytest/callers.py" with { type: "text" };
import cases from "./hooks/parity_pytest/cases.py" with { type: "text" };
import customisation from "./hooks/parity_pytest/customisation.py" with { type: "text" };
import descriptors from "./hooks/parity_pytest/descriptors.py" with { type: "text" };
import discovery from "./hooks/parity_pytest/discovery.py" with { type: "text" };
import entry from "./hooks/parity_pytest/entry.py" with { type: "text" };
import hazards from "./hooks/parity_pytest/hazards.py" with { type: "text" };
import jobs from "./hooks/parity_pytest/jobs.py" with { type: "text" };
import lanes from "./hooks/parity_pytest/lanes.py" with { type: "text" };
import lateFork from "./hooks/parity_pytest/late_fork.py" with { type: "text" };
import method from "./hooks/parity_pytest/method.py" with { type: "text" };
import observer from "./hooks/parity_pytest/observer.py" with { type: "text" };
import outsideWatch from "./hooks/parity_pytest/outside_watch.py" with { type: "text" };
import overrides from "./hooks/parity_pytest/overrides.py" with { type: "text" };
import pathWatch from "./hooks/parity_pytest/path_watch.py" with { type: "text" };
import processes from "./hooks/parity_pytest/processes.py" with { type: "text" };
import protocol from "./hooks/parity_pytest/protocol.py" with { type: "text" };
import rawRecorder from "./hooks/parity_pytest/raw_recorder.py" with { type: "text" };
import recorder from "./hooks/parity_pytest/recorder.py" with { type: "text" };
import reportRecorder from "./hooks/parity_pytest/report_recorder.py" with { type: "text" };
import session from "./hooks/parity_pytest/session.py" with { type: "text" };
import startUp from "./hooks/parity_pytest/start_up.py" with { type: "text" };
import taps from "./hooks/parity_pytest/taps.py" with { type: "text" };
import unloaded from "./hooks/parity_pytest/unloaded.py" with { type: "text" };
import variableWatch from "./hooks/parity_pytest/variable_watch.py" with { type: "text" };

const MODULES: Readonly<Record<string, string>> = {
  __init__: init,
  analyst,
  audit,
  board,
  call_watch: callWatch,
  callers,
  cases,
  customisation,
  descriptors,
  discovery,
  entry,
  hazards,
  jobs,
  lanes,
  late_fork: lateFork,
  method,
  observer,
  outside_watch: outsideWatch,
  overrides,
  path_watch: pathWatch,
  processes,
  protocol,
  raw_recorder: rawRecorder,
  recorder,
  report_recorder: reportRecorder,
  session,
  start_up: startUp,
  taps,
  unloaded,
  variable_watch: variableWatch,
};

/** Writes the hooks into a folder, and gives the script that starts them. */
export function writeHooks(folder: string): string {
  for (const [name, text] of Object.entries(MODULES)) placeHook(folder, `parity_pytest/${name}.py`, text);
  return placeHook(folder, "main.py", main);
}
