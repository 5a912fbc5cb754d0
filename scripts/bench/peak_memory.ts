// Preloaded into a process, this notes its peak memory in KiB as it exits.
addEventListener("unload", () => {
  // On Linux, `maxRSS` starts from that of the parent process.
  const peak = Deno.build.os === "linux"
    ? Deno.readTextFileSync("/proc/self/status").match(/VmHWM:\s*(\d+)/)![1]
    : process.resourceUsage().maxRSS;
  Deno.writeTextFileSync(Deno.env.get("PEAK_MEMORY_FILE")!, String(peak));
});
