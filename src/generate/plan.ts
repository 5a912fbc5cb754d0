import { counted } from "../output/wording.ts";
import type { MutantResult } from "../vet/results.ts";
import type { Gap } from "./gaps.ts";
import { PromptTooLargeError } from "./models/ask.ts";
import type { Assignment } from "./prompts/assignment.ts";
import { type Planned, planQuestion } from "./prompts/planner.ts";
import type { Session } from "./session.ts";
import type { Lane } from "./task_types.ts";

const MAX_SOURCES = 15;
const MANY_SUBTASKS = 15;
const MAX_SUBTASKS = 30;
const MUTANTS_PER_SUBTASK = 8;

type Proposal = Planned & { readonly survivors?: readonly MutantResult[] };

interface LanePlanner {
  readonly verification: string;
  propose(session: Session, gaps: readonly Gap[]): Promise<Proposal[]>;
}

const PLANNERS: Readonly<Partial<Record<Lane, LanePlanner>>> = {
  functional: { verification: "It passes vet, and adds matched coverage or kills a new mutant.", propose: fromModel },
  mutation: { verification: "It passes vet, and kills a mutant that the owners miss.", propose: fromSurvivors },
};

/** Adds a lane's subtasks to the plan. */
export async function planLane(session: Session, lane: Lane, gaps: readonly Gap[]): Promise<Assignment[]> {
  const { journal, paths } = session;
  const { propose, verification } = PLANNERS[lane]!;
  const proposals = await propose(session, gaps);
  const planned = `The ${lane} lane has ${counted(proposals.length, "subtask")}`;
  if (proposals.length > MAX_SUBTASKS) journal.notice(`${planned}, of which the first ${MAX_SUBTASKS} are taken.`);
  else if (proposals.length > MANY_SUBTASKS) journal.notice(`${planned}, which may strain the budget.`);
  else journal.log(planned);
  return proposals.slice(0, MAX_SUBTASKS).map(({ gap, survivors = [], ...words }, index) => ({
    gap,
    survivors,
    subtask: journal.putSubtask({
      ...{ id: `${lane}-${index + 1}`, lane, status: "pending", ...words },
      ...{ files_to_create: [paths.next(gap)], verification, replans: 0 },
    }),
  }));
}

/** A spec or a change can call for tests even where every line is run. */
async function fromModel(session: Session, gaps: readonly Gap[]): Promise<Proposal[]> {
  const { snapshot, journal } = session;
  const open = gaps.filter(({ missedCount }) => missedCount > 0 || snapshot.spec || snapshot.diff);
  const chosen = limited(session, "functional", open.toSorted((left, right) => right.missedCount - left.missedCount));
  const unfit = new Map<Gap, PromptTooLargeError>();
  const planned = chosen.length > 0 ? await planInParts(session, chosen, unfit) : [];
  if (unfit.size > 0 && unfit.size === chosen.length) throw unfit.get(chosen[0]!);
  for (const { path } of unfit.keys()) journal.notice(`${path} is left out: it is too large for the model's context.`);
  return [...new Map(planned.map((one) => [`${one.target}\n${one.description}`, one])).values()];
}

/** Halves the sources until they fit in the model's context. One that does not fit alone goes into `unfit`. */
async function planInParts(session: Session, gaps: Gap[], unfit: Map<Gap, PromptTooLargeError>): Promise<Planned[]> {
  try {
    return await session.ask(planQuestion(gaps, session.snapshot));
  } catch (error) {
    if (!(error instanceof PromptTooLargeError)) throw error;
    if (gaps.length === 1) return unfit.set(gaps[0]!, error), [];
    const first = await planInParts(session, gaps.slice(0, gaps.length >> 1), unfit);
    return [...first, ...await planInParts(session, gaps.slice(gaps.length >> 1), unfit)];
  }
}

/** Mutants are facts, so this needs no model. The best covered sources have the most to show. */
async function fromSurvivors(session: Session, gaps: readonly Gap[]): Promise<Proposal[]> {
  const tested = gaps.filter(({ matched }) => matched.length > 0);
  const chosen = limited(session, "mutation", tested.sort((left, right) => left.missedCount - right.missedCount));
  const survivors = await session.vetting.survivorsIn(chosen, session.snapshot.mergeBase);
  return chosen.flatMap((gap) => {
    const own = survivors.filter(({ source }) => source === gap.path);
    const shares = Map.groupBy(own, (_, index) => Math.floor(index / MUTANTS_PER_SUBTASK));
    return [...shares.values()].map((share) => ({
      gap,
      survivors: share,
      target: gap.path,
      description: `Kill the surviving mutants at line ${[...new Set(share.map(({ line }) => line))].join(", ")}.`,
      rationale: `The owners pass with each of ${counted(share.length, "fault")}.`,
    }));
  });
}

function limited({ journal, snapshot }: Session, lane: Lane, ranked: readonly Gap[]): Gap[] {
  if (ranked.length > MAX_SOURCES) {
    journal.notice(`The ${lane} lane takes ${MAX_SOURCES} of ${ranked.length} sources. Name paths to choose others.`);
  }
  const words = new Set(snapshot.spec.toLowerCase().match(/[\w-]+/g));
  const isNamed = ({ path }: Gap): number => Number(words.has(path.replace(/.*\/|\..*/g, "").toLowerCase()));
  return ranked.toSorted((left, right) => isNamed(right) - isNamed(left)).slice(0, MAX_SOURCES);
}
