// Preloaded by the stand-in for a compiled program. These two are what Deno's API tells a program of being compiled.
const program = Deno.env.get("PARITY_STAND_IN")!;
Object.assign(Deno, { build: { ...Deno.build, standalone: true }, execPath: (): string => program });
