// The calls into Windows, and nothing else. Deno's own spawn cannot put a process in a job before it runs, so a
// grandchild could escape. All layouts are those of 64-bit Windows.
import type { StreamFiles } from "./types.ts";

export interface JobOrder {
  /** The absolute path of an executable. */
  readonly program: string;
  readonly line: string;
  readonly cwd: string;
  /** Each as `NAME=VALUE`, sorted by name. */
  readonly environment: readonly string[];
  readonly files: StreamFiles | undefined;
}

/** A process and all its descendants. */
export interface Job extends Disposable {
  /** Hands over what waits in the pipes, and says whether anything did. */
  read(onStdout: (chunk: Uint8Array) => void, onStderr: (chunk: Uint8Array) => void): boolean;
  /** That of the first process, once it has ended. */
  exitCode(): number | undefined;
  terminate(code: number): void;
  isEmpty(): boolean;
}

const SYMBOLS = {
  CloseHandle: { parameters: ["u64"], result: "i32" },
  CreateFileW: { parameters: ["buffer", "u32", "u32", "buffer", "u32", "u32", "u64"], result: "u64" },
  CreateJobObjectW: { parameters: ["buffer", "buffer"], result: "u64" },
  CreatePipe: { parameters: ["buffer", "buffer", "buffer", "u32"], result: "i32" },
  CreateProcessW: {
    parameters: ["buffer", "buffer", "buffer", "buffer", "i32", "u32", "buffer", "buffer", "buffer", "buffer"],
    result: "i32",
  },
  DeleteProcThreadAttributeList: { parameters: ["buffer"], result: "void" },
  GetExitCodeProcess: { parameters: ["u64", "buffer"], result: "i32" },
  GetLastError: { parameters: [], result: "u32" },
  InitializeProcThreadAttributeList: { parameters: ["buffer", "u32", "u32", "buffer"], result: "i32" },
  PeekNamedPipe: { parameters: ["u64", "buffer", "u32", "buffer", "buffer", "buffer"], result: "i32" },
  QueryInformationJobObject: { parameters: ["u64", "i32", "buffer", "u32", "buffer"], result: "i32" },
  ReadFile: { parameters: ["u64", "buffer", "u32", "buffer", "buffer"], result: "i32" },
  SetHandleInformation: { parameters: ["u64", "u32", "u32"], result: "i32" },
  SetInformationJobObject: { parameters: ["u64", "i32", "buffer", "u32"], result: "i32" },
  TerminateJobObject: { parameters: ["u64", "u32"], result: "i32" },
  UpdateProcThreadAttribute: {
    parameters: ["buffer", "u32", "u64", "buffer", "u64", "buffer", "buffer"],
    result: "i32",
  },
  WaitForSingleObject: { parameters: ["u64", "u32"], result: "u32" },
} as const;

const INVALID_HANDLE = 2n ** 64n - 1n;
const HANDLE_FLAG_INHERIT = 1;
const [GENERIC_READ, FILE_APPEND_DATA, FILE_READ_ATTRIBUTES, SYNCHRONIZE] = [0x8000_0000, 4, 0x80, 0x10_0000];
const [SHARE_ALL, OPEN_EXISTING, OPEN_ALWAYS] = [7, 3, 4];
const PIPE_BYTES = 2 ** 20;
const [BASIC_ACCOUNTING, EXTENDED_LIMITS] = [1, 9];
/** The second keeps a crash from waiting for someone to close a dialog. */
const [KILL_ON_JOB_CLOSE, DIE_ON_UNHANDLED_EXCEPTION] = [0x2000, 0x400];
const [ATTRIBUTE_HANDLE_LIST, ATTRIBUTE_JOB_LIST] = [0x2_0002n, 0x2_000dn];
const STARTF_USESTDHANDLES = 0x100;
/** With a hidden console of its own, a process does not get the Ctrl+C that is meant for Parity. */
const [CREATE_NO_WINDOW, CREATE_UNICODE_ENVIRONMENT, EXTENDED_STARTUPINFO_PRESENT] = [0x800_0000, 0x400, 0x8_0000];

let kernel: Deno.DynamicLibrary<typeof SYMBOLS>["symbols"];

/** Starts a process that belongs to a new job from its first instruction. */
export function startJob(order: JobOrder): Job {
  kernel ??= Deno.dlopen("kernel32.dll", SYMBOLS).symbols;
  using ours = new DisposableStack();
  using theirs = new DisposableStack();
  const job = ours.adopt(checked("CreateJobObject", kernel.CreateJobObjectW(null, null)), close);
  // JOBOBJECT_EXTENDED_LIMIT_INFORMATION, with its LimitFlags.
  const limits = new Uint32Array(36).fill(KILL_ON_JOB_CLOSE | DIE_ON_UNHANDLED_EXCEPTION, 4, 5);
  checked("SetInformationJobObject", kernel.SetInformationJobObject(job, EXTENDED_LIMITS, limits, limits.byteLength));

  const open = (path: string, access: number, creation: number): bigint =>
    theirs.adopt(checked(path, kernel.CreateFileW(wide(path), access, SHARE_ALL, null, creation, 0, 0n)), close);
  const pipes: bigint[] = [];
  const pipe = (): bigint => {
    const [reading, writing] = [new BigUint64Array(1), new BigUint64Array(1)];
    checked("CreatePipe", kernel.CreatePipe(reading, writing, null, PIPE_BYTES));
    pipes.push(ours.adopt(reading[0]!, close));
    return theirs.adopt(writing[0]!, close);
  };
  const { input = "NUL", output }: Partial<StreamFiles> = order.files ?? {};
  const sink = (): bigint =>
    output ? open(output, FILE_APPEND_DATA | FILE_READ_ATTRIBUTES | SYNCHRONIZE, OPEN_ALWAYS) : pipe();
  const process = ours.adopt(
    createProcess(order, job, [open(input, GENERIC_READ, OPEN_EXISTING), sink(), sink()]),
    close,
  );

  const held = ours.move();
  return {
    read: (...listeners) => pipes.map((handle, index) => readPipe(handle, listeners[index]!)).includes(true),
    exitCode() {
      if (kernel.WaitForSingleObject(process, 0) !== 0) return undefined;
      const code = new Uint32Array(1);
      checked("GetExitCodeProcess", kernel.GetExitCodeProcess(process, code));
      return code[0];
    },
    terminate: (code) => void kernel.TerminateJobObject(job, code),
    isEmpty() {
      // JOBOBJECT_BASIC_ACCOUNTING_INFORMATION, for its ActiveProcesses.
      const counts = new Uint32Array(12);
      kernel.QueryInformationJobObject(job, BASIC_ACCOUNTING, counts, counts.byteLength, null);
      return counts[10] === 0;
    },
    [Symbol.dispose]: () => held.dispose(),
  };
}

function createProcess({ program, line, cwd, environment }: JobOrder, job: bigint, streams: bigint[]): bigint {
  for (const handle of streams) kernel.SetHandleInformation(handle, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
  // Windows keeps pointers to the handles, so they lie in the list's own buffer, which stays in place until its deletion.
  const list = new BigUint64Array(64);
  list.set([job, ...streams], 60);
  checked("Attributes", kernel.InitializeProcThreadAttributeList(list, 2, 0, BigUint64Array.of(60n * 8n)));
  using cleanup = new DisposableStack();
  cleanup.defer(() => kernel.DeleteProcThreadAttributeList(list));
  for (
    const [name, handles] of [[ATTRIBUTE_JOB_LIST, list.subarray(60, 61)], [
      ATTRIBUTE_HANDLE_LIST,
      list.subarray(61),
    ]] as const
  ) {
    checked(
      "Attributes",
      kernel.UpdateProcThreadAttribute(list, 0, name, handles, BigInt(handles.byteLength), null, null),
    );
  }
  // STARTUPINFOEXW: its size, dwFlags, the three streams and the list.
  const startup = new BigUint64Array(14);
  startup[0] = BigInt(startup.byteLength);
  startup[7] = BigInt(STARTF_USESTDHANDLES) << 32n;
  startup.set([...streams, Deno.UnsafePointer.value(Deno.UnsafePointer.of(list))], 10);

  const flags = CREATE_NO_WINDOW | CREATE_UNICODE_ENVIRONMENT | EXTENDED_STARTUPINFO_PRESENT;
  const block = wide(`${environment.join("\0")}\0`);
  const made = new BigUint64Array(3);
  checked(
    "CreateProcess",
    kernel.CreateProcessW(wide(program), wide(line), null, null, 1, flags, block, wide(cwd), startup, made),
  );
  close(made[1]!);
  return made[0]!;
}

/** Never blocks, since it asks for no more than is there. */
function readPipe(handle: bigint, onChunk: (chunk: Uint8Array) => void): boolean {
  const size = new Uint32Array(1);
  if (!kernel.PeekNamedPipe(handle, null, 0, null, size, null) || size[0] === 0) return false;
  const chunk = new Uint8Array(size[0]!);
  checked("ReadFile", kernel.ReadFile(handle, chunk, chunk.length, size, null));
  onChunk(chunk.subarray(0, size[0]));
  return true;
}

function checked<Result extends number | bigint>(what: string, result: Result): Result {
  if (result && result !== INVALID_HANDLE) return result;
  throw new Error(`${what}: Windows error ${kernel.GetLastError()}`);
}

function close(handle: bigint): void {
  kernel.CloseHandle(handle);
}

function wide(text: string): Uint16Array<ArrayBuffer> {
  return Uint16Array.from({ length: text.length + 1 }, (_, index) => text.charCodeAt(index) || 0);
}
