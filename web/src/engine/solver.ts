/** A tilesolve_solver. Its searches block, so it lives in a worker, and goes when the worker does. */
import type { Pointer, Wasm } from "@wasm/tilesolve.js";
import { type MergePuzzle, type Puzzle, RULES, type Shape, type SlidingPuzzle } from "../model/board";
import { sentence } from "../model/words";
import type { Answer, Effort, Progress } from "./messages";
import { Call, LAYOUT } from "./wasm";

const EVENTS = ["improved", "searching", "building", "warning"] as const;
const OPTIMAL = 0;
const ANY_MOVES = 0xffffffff;
/** A time of 0 would mean the merge game's default, not the absence of a limit. */
const A_YEAR = 365 * 24 * 3600;

function progressAt(call: Call, progress: Pointer): Progress {
  const field = LAYOUT.progress;
  const kind = EVENTS[call.uint32At(progress + field.event)];
  switch (kind) {
    case "improved":
      return { kind, moves: call.textAt(progress + field.moves) };
    case "searching":
      return { kind, bound: call.uint64At(progress + field.lowerBound) };
    case "building":
      return { kind, percent: Math.floor(100 * call.doubleAt(progress + field.fraction)) };
    case "warning":
      return { kind, message: sentence(call.textAt(progress + field.message)) };
  }
}

/** The fields that both kinds of result have. */
function resultAt(call: Call, result: Pointer, field: typeof LAYOUT.result | typeof LAYOUT.mergeResult) {
  return {
    moves: call.textAt(result + field.moves),
    nodes: call.uint64At(result + field.nodes),
    seconds: call.doubleAt(result + field.seconds),
  };
}

export class Solver {
  private readonly solver: Pointer;

  constructor(private readonly wasm: Wasm) {
    this.solver = wasm._tilesolve_new();
  }

  setCache(directory: string): void {
    Call.run(this.wasm, (call) =>
      call.check((error) => this.wasm._tilesolve_set_cache(this.solver, call.passText(directory), error)),
    );
  }

  /** 0 if the board needs no network. */
  networkSide({ rows, cols }: Shape): number {
    return this.wasm._tilesolve_network_side(rows, cols);
  }

  addNetwork(bytes: Uint8Array): void {
    Call.run(this.wasm, (call) =>
      call.check((error) =>
        this.wasm._tilesolve_add_network(this.solver, call.pass(bytes), bytes.length, error),
      ),
    );
  }

  search(puzzle: Puzzle, { seconds, width }: Effort, listen: (progress: Progress) => void): Answer {
    const { wasm, solver } = this;
    return Call.run(wasm, (call) => {
      const callback = call.passFunction("vii", (progress: Pointer) => listen(progressAt(call, progress)));
      wasm._tilesolve_set_progress(solver, callback, 0);
      wasm._tilesolve_set_time(solver, seconds ?? A_YEAR);
      wasm._tilesolve_set_width(solver, width ?? 0);
      wasm._tilesolve_set_optimal(solver, puzzle.game === "merge" || (!seconds && !width));
      return puzzle.game === "slide" ? this.slide(call, puzzle) : this.merge(call, puzzle);
    });
  }

  private slide(call: Call, { board, goal }: SlidingPuzzle): Answer {
    const result = call.fetchPointer((out, error) =>
      this.wasm._tilesolve_solve(this.solver, call.passBoard(board), call.passBoard(goal), out, error),
    );
    const field = LAYOUT.result;
    return {
      ...resultAt(call, result, field),
      bound: call.uint64At(result + field.lowerBound),
      fewest: call.uint32At(result + field.status) === OPTIMAL,
    };
  }

  private merge(call: Call, { board, rule, maxMoves }: MergePuzzle): Answer {
    const limit = maxMoves ?? ANY_MOVES;
    const result = call.fetchPointer((out, error) =>
      this.wasm._tilesolve_merge(this.solver, call.passBoard(board), RULES.indexOf(rule), limit, out, error),
    );
    const field = LAYOUT.mergeResult;
    return {
      ...resultAt(call, result, field),
      bound: call.uint64At(result + field.upperBound),
      fewest: call.boolAt(result + field.fewest),
    };
  }
}
