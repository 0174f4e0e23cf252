/** The functions that search. Input is read on the caller's thread, and the search runs in a worker. */
import { effortOf, wholeNumber } from "./arguments.js";
import type { Engine } from "./engine.js";
import { load } from "./files.js";
import { withEngine } from "./pool.js";
import {
  emptyProblem,
  isGoalName,
  labelled,
  type Problem,
  rowsOf,
  textOf,
  withNamedGoal,
} from "./problem.js";
import { readGoal, readMoves, readProblem } from "./reading.js";
import type { Request, SEARCHES, SearchName } from "./solver.js";
import type * as types from "./types.js";

type Result<Name extends SearchName> = ReturnType<(typeof SEARCHES)[Name]>;
type Listener = (progress: types.Progress) => void;

/** A board past the largest network is solved in blocks, for which this one does nearly as well at a third
 * of the size. */
const BLOCK_NETWORK = 10;
/** For a first answer, which waits for no network or table. */
const FIRST_SECONDS = { solve: 1e-6, merge: 0.005 };
/** A briefer search has no time to use a network or a table. */
const LEAST_EQUIPPED_SECONDS = 1e-4;
const MOST_SOLUTIONS = 100_000;

async function networkSide({ name, problem: { rows, cols }, effort }: Request): Promise<number> {
  if (name === "shuffle") return 0;
  const side = (await load()).run((call) => call.invoke("network_side", rows, cols));
  // A width promises the command's answer, and so needs the command's network.
  return side && side < Math.max(rows, cols) && !effort.width ? BLOCK_NETWORK : side;
}

async function reportFirstAnswer(engine: Engine, request: Request, time: number, listen: Listener) {
  const effort = { time, metric: request.effort.metric, threads: 1 };
  const first = (await engine.ask({ kind: "search", request: { ...request, effort } })) as
    types.Answer | types.MergeAnswer;
  if (first.status === "unsolvable") return;
  listen({ kind: "searching", bound: "upperBound" in first ? first.upperBound : first.lowerBound });
  listen({ kind: "improved", moves: first.moves, length: first.length });
}

/** The real search starts afresh, so its first solutions may be no better than the first answer. */
function listenerFor(name: SearchName, { onProgress, signal }: types.Control): Listener {
  let shortest = Infinity;
  return (progress) => {
    if (progress.kind === "improved" && name !== "merge") {
      if (progress.length >= shortest) return;
      shortest = progress.length;
    }
    if (!signal?.aborted) onProgress?.(progress);
  };
}

function search<Name extends SearchName>(
  name: Name,
  problem: Problem,
  options: types.Effort & types.Control,
  detail?: Request<Name>["detail"],
): Promise<Result<Name>> {
  const request: Request = { name, problem, detail, effort: effortOf(options) };
  const listen = listenerFor(name, options);
  const sliding = problem.goal.length > 0;
  const firstSeconds = (FIRST_SECONDS as Partial<Record<SearchName, number>>)[name];
  return withEngine(async (engine) => {
    if (options.onProgress && firstSeconds) await reportFirstAnswer(engine, request, firstSeconds, listen);
    if (sliding && (options.time ?? Infinity) >= LEAST_EQUIPPED_SECONDS)
      await engine.equip(await networkSide(request), listen);
    // The merge search has no new bound to report until it ends.
    const relay: Listener = (progress) => (sliding || progress.kind !== "searching") && listen(progress);
    return (await engine.ask({ kind: "search", request }, relay)) as Result<Name>;
  }, options.signal);
}

async function read(game: types.Game, board: types.Board, options: types.MoveOptions, moves = "") {
  return (await load()).run((call) => {
    const given = readProblem(call, game, board, options);
    return {
      problem: labelled(call, given, options.label),
      moves: readMoves(call, game, given, moves, options),
    };
  });
}

/** The best solution found in `time`, by default 1 s. Returns as soon as it is proved shortest. */
export async function solve(board: types.Board, options: types.SolveOptions = {}): Promise<types.Answer> {
  return search("solve", (await read("slide", board, options)).problem, options);
}

/** Every shortest solution, up to `limit`, by default 100,000. */
export async function solveAll(
  board: types.Board,
  options: types.SolveOptions & { limit?: number } = {},
): Promise<types.AllAnswers> {
  const limit = wholeNumber("limit", options.limit ?? MOST_SOLUTIONS, 1);
  return search("solveAll", (await read("slide", board, options)).problem, options, limit);
}

/** A solution that is no longer than the one given. */
export async function shorten(
  board: types.Board,
  moves: string,
  options: types.SolveOptions & types.MoveOptions = {},
): Promise<types.Answer> {
  const given = await read("slide", board, options, moves);
  return search("shorten", given.problem, options, given.moves);
}

/** Where a game lost moves. The game need not be finished. `time` is for all of it, by default 8 s. */
export async function review(
  board: types.Board,
  moves: string,
  options: types.SolveOptions & types.MoveOptions = {},
): Promise<types.Review> {
  const given = await read("slide", board, options, moves);
  return search("review", given.problem, options, given.moves);
}

/** The heuristics' values. */
export async function estimate(
  board: types.Board,
  options: types.ProblemOptions & types.Control & Pick<types.Effort, "metric"> = {},
): Promise<types.Estimates> {
  return search("estimate", (await read("slide", board, options)).problem, options);
}

/** `count` boards that can reach the goal, by default one. */
export async function shuffle(size: types.Size, options: types.ShuffleOptions = {}): Promise<types.Rows[]> {
  const { goal = "blank-last", count, seed, distance, walk, unique, label } = options;
  const solved = (await load()).run((call) => {
    if (!isGoalName(goal)) return readGoal(call, textOf(goal), { size });
    const problem = withNamedGoal(call, emptyProblem(size), goal);
    return { ...problem, board: problem.goal };
  });
  const boards = await search("shuffle", solved, options, { count, seed, distance, walk, unique, label });
  return boards.map((cells) => rowsOf(solved, cells));
}

/** The largest tile that pushes can make, found in `time`, by default 10 s. */
export async function merge(
  board: types.Board,
  options: types.MergeOptions = {},
): Promise<types.MergeAnswer> {
  const { rule, maxMoves, fewest } = options;
  const { problem } = await read("merge", board, options);
  return search("merge", problem, { ...options, optimal: fewest }, { rule, maxMoves });
}

/** Which pushes of a merge game put a larger tile out of reach. */
export async function reviewMerge(
  board: types.Board,
  moves: string,
  options: types.MergeOptions = {},
): Promise<types.MergeReview> {
  const { rule, maxMoves } = options;
  const given = await read("merge", board, options, moves);
  return search("reviewMerge", given.problem, options, { rule, maxMoves, moves: given.moves });
}
