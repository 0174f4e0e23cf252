/** A tilesolve_solver. Its searches block, so it lives in a worker, and goes when the worker does. */
import type { Pointer, Wasm } from "emscripten:module";
import { indexIn, MAX_UINT32, seedOf, wholeNumber } from "./arguments.js";
import { Call } from "./call.js";
import { refuse } from "./errors.js";
import { passProblem, type Problem } from "./problem.js";
import * as structs from "./structs.js";
import type * as types from "./types.js";
import { LABELS, METRICS, RULES, STATUSES } from "./types.js";

const EVENTS = ["improved", "searching", "building", "warning"] as const;
/** A time of 0 would mean the default, not the absence of a limit. */
const A_YEAR = 365 * 24 * 3600;

function progressAt(call: Call, progress: Pointer): types.Progress {
  const { event, moves, message, length, lowerBound, fraction } = call.structAt(progress, structs.PROGRESS);
  const kind = EVENTS[event];
  switch (kind) {
    case "improved":
      return { kind, moves, length };
    case "searching":
      return { kind, bound: lowerBound };
    case "building":
      return { kind, percent: Math.floor(100 * fraction) };
    case "warning":
      return { kind, message };
  }
}

function answerAt(call: Call, result: Pointer): types.Answer {
  const fields = call.structAt(result, structs.RESULT);
  const status = STATUSES[fields.status];
  if (status === "unsolvable") return { ...fields, status, moves: null, length: null, lowerBound: null };
  return { ...fields, status };
}

function reviewOf<Rest extends object>(
  call: Call,
  { status, losses, lossCount, ...rest }: Rest & { status: number; losses: Pointer; lossCount: number },
) {
  const lossAt = (index: number) => call.structAt(losses + index * structs.LOSS_BYTES, structs.LOSS);
  return { ...rest, status: STATUSES[status], lost: Array.from({ length: lossCount }, (_, i) => lossAt(i)) };
}

function mergeArguments(call: Call, problem: Problem, { rule, maxMoves }: types.MergeRules): number[] {
  const limit = maxMoves === undefined ? MAX_UINT32 : wholeNumber("maxMoves", maxMoves);
  return [call.passBoard(problem, problem.board), indexIn(RULES, "rule", rule), limit];
}

/** The kind, the moves and the most moves of a tilesolve_scramble_request. */
function scrambleKind({ distance, walk }: types.Scramble): number[] {
  if (distance === undefined) return walk === undefined ? [0, 0, 0] : [1, wholeNumber("walk", walk), 0];
  if (walk !== undefined) refuse("give a distance or a walk, not both");
  const [least, most = 0] = [distance].flat().map((moves) => wholeNumber("distance", moves));
  return [typeof distance === "number" ? 2 : 3, least, most];
}

/** The searches that a worker can be asked for by name. */
export const SEARCHES = {
  solve(call: Call, solver: Pointer, problem: Problem): types.Answer {
    return answerAt(call, call.fetch("problem_solve", solver, passProblem(call, problem)));
  },

  shorten(call: Call, solver: Pointer, problem: Problem, moves: string): types.Answer {
    const result = call.fetch("problem_shorten", solver, passProblem(call, problem), call.passText(moves));
    return answerAt(call, result);
  },

  solveAll(call: Call, solver: Pointer, problem: Problem, limit: number): types.AllAnswers {
    const solutions: string[] = [];
    const keep = (result: Pointer) => solutions.push(call.structAt(result, structs.RESULT).moves) < limit;
    const [each, out, complete] = [call.passFunction("iii", keep), call.allocate(4), call.allocate(1)];
    call.check("problem_solve_all", solver, passProblem(call, problem), each, 0, out, complete);
    const answer = answerAt(call, call.fieldAt(out, "pointer"));
    return { ...answer, solutions, complete: call.fieldAt(complete, "bool") };
  },

  review(call: Call, solver: Pointer, problem: Problem, moves: string): types.Review {
    const result = call.fetch("review", solver, passProblem(call, problem), call.passText(moves));
    return reviewOf(call, call.structAt(result, structs.REVIEW));
  },

  estimate(call: Call, solver: Pointer, problem: Problem): types.Estimates {
    const out = call.allocate(structs.ESTIMATES_BYTES);
    call.check("estimate", solver, passProblem(call, problem), false, out);
    const found = call.structAt(out, structs.ESTIMATES);
    const { solvable, misplaced, manhattan, linearConflict } = found;
    const lowerBound = solvable ? found.lowerBound : null;
    const network = found.network < 0 ? null : found.network;
    return { solvable, misplaced, manhattan, linearConflict, lowerBound, network };
  },

  shuffle(call: Call, solver: Pointer, solved: Problem, asked: types.Scramble & { label?: types.Label }) {
    const flags = Number(asked.unique ?? false) | (Number(asked.label !== undefined) << 8);
    const request = call.passWords([...scrambleKind(asked), flags, indexIn(LABELS, "label", asked.label)]);
    const scrambler = call.own(
      call.fetch("scrambler_new", solver, passProblem(call, solved), request),
      (made) => call.invoke("scrambler_free", made),
    );
    const [seed, cells] = [call.pass(BigUint64Array.of(seedOf(asked.seed))), call.allocateCells(solved)];
    return Array.from({ length: wholeNumber("count", asked.count ?? 1) }, () => {
      call.check("scramble", scrambler, seed, cells, 0);
      return call.cellsAt(solved, cells);
    });
  },

  merge(call: Call, solver: Pointer, problem: Problem, rules: types.MergeRules): types.MergeAnswer {
    const result = call.fetch("merge", solver, ...mergeArguments(call, problem, rules));
    const fields = call.structAt(result, structs.MERGE_RESULT);
    return { ...fields, status: fields.status ? "solved" : "optimal" };
  },

  reviewMerge(call: Call, solver: Pointer, problem: Problem, game: types.MergeRules & { moves: string }) {
    const given = [...mergeArguments(call, problem, game), call.passText(game.moves)];
    const fields = call.structAt(call.fetch("merge_review", solver, ...given), structs.MERGE_REVIEW);
    return reviewOf(call, fields) satisfies types.MergeReview;
  },
};

export type SearchName = keyof typeof SEARCHES;

export interface Request<Name extends SearchName = SearchName> {
  readonly name: Name;
  readonly problem: Problem;
  readonly detail?: Parameters<(typeof SEARCHES)[Name]>[3];
  readonly effort: types.Effort;
}

export class Solver {
  private readonly solver: Pointer;

  constructor(
    private readonly wasm: Wasm,
    private readonly threads: number,
  ) {
    this.solver = Call.run(wasm, (call) => call.invoke("new"));
  }

  setCache(directory: string): void {
    Call.run(this.wasm, (call) => call.check("set_cache", this.solver, call.passText(directory)));
  }

  addNetwork(bytes: Uint8Array): void {
    Call.run(this.wasm, (call) => call.check("add_network", this.solver, call.pass(bytes), bytes.length));
  }

  search({ name, problem, detail, effort }: Request, listen: (progress: types.Progress) => void): unknown {
    const { solver, threads } = this;
    return Call.run(this.wasm, (call) => {
      const callback = call.passFunction("vii", (progress: Pointer) => listen(progressAt(call, progress)));
      call.invoke("set_progress", solver, callback, 0);
      call.invoke("set_time", solver, Math.min(effort.time ?? 0, A_YEAR));
      call.invoke("set_width", solver, effort.width ?? 0);
      call.invoke("set_optimal", solver, effort.optimal ?? false);
      call.invoke("set_metric", solver, indexIn(METRICS, "metric", effort.metric));
      call.invoke("set_memory", solver, BigInt(effort.memory ?? 0));
      call.invoke("set_threads", solver, Math.min(effort.threads ?? threads, threads));
      return SEARCHES[name](call, solver, problem, detail as never);
    });
  }
}
