/** The functions that search nothing, on the caller's own thread. */
import type { Wasm } from "emscripten:module";
import { indexIn, seedOf } from "./arguments.js";
import { Call } from "./call.js";
import { TilesolveError } from "./errors.js";
import {
  emptyProblem,
  labelled,
  passProblem,
  type Problem,
  problemAt,
  rowsOf,
  withNamedGoal,
} from "./problem.js";
import { openReader, readGoal, readMoves, readProblem } from "./reading.js";
import { ERROR_BYTES } from "./structs.js";
import { LETTERS, RULES, STYLES } from "./types.js";
import type { Board, Game, GoalName, MoveOptions, ProblemOptions, Rows, Rule, Size, Style } from "./types.js";
import type { TextOptions } from "./types.js";

export interface BoardAndGoal {
  readonly board: Rows;
  /** Empty in the merge game. */
  readonly goal: Rows;
}

export interface ReadOptions extends ProblemOptions {
  readonly game?: Game;
  /** The most boards to read. */
  readonly limit?: number;
}

export interface Reading {
  readonly problems: BoardAndGoal[];
  /** Text passed over, and choices between two readings. */
  readonly notes: { readonly line: number; readonly message: string }[];
  /** What ended the reading early. The boards before it stand. */
  readonly error: TilesolveError | null;
}

export interface Check {
  readonly ok: boolean;
  /** Why not. */
  readonly reason: string | null;
}

function bothOf(problem: Problem): BoardAndGoal {
  const { board, goal } = problem;
  return { board: rowsOf(problem, board), goal: goal.length ? rowsOf(problem, goal) : [] };
}

export class Library {
  /** @internal */
  constructor(private readonly wasm: Wasm) {}

  /** @internal */
  run<Result>(body: (call: Call) => Result): Result {
    return Call.run(this.wasm, body);
  }

  /** Every board of a text or a file's bytes, with its goal. */
  read(
    text: string | Uint8Array,
    { game = "slide", limit = Infinity, ...options }: ReadOptions = {},
  ): Reading {
    return this.run((call) => {
      const reader = openReader(call, game, text, options);
      const { problems, notes }: Reading = { problems: [], notes: [], error: null };
      const note = (line: bigint, message: number) =>
        notes.push({ line: Number(line), message: call.textAt(message) });
      call.invoke("reader_set_notes", reader, call.passFunction("vjii", note), 0);
      try {
        for (let next; problems.length < limit && (next = call.fetch("read_problem", reader));)
          problems.push(bothOf(problemAt(call, next)));
      } catch (error) {
        if (error instanceof TilesolveError) return { problems, notes, error };
        throw error;
      }
      return { problems, notes, error: null };
    });
  }

  /** The one board of a text as a goal, which may have free cells. */
  readGoal(text: string | Uint8Array, options: TextOptions = {}): Rows {
    return this.run((call) => bothOf(readGoal(call, text, options)).goal);
  }

  /** A board and its goal as the solver sees them, with labels in place of tiles if a label is given. */
  problem(board: Board, options: ProblemOptions = {}): BoardAndGoal {
    return this.run((call) =>
      bothOf(labelled(call, readProblem(call, "slide", board, options), options.label)),
    );
  }

  /** A named goal for a size, or for the walls of a board. */
  goal(size: Size | Rows, name: GoalName = "blank-last"): Rows {
    return this.run((call) => {
      const problem = Array.isArray(size) ? readProblem(call, "slide", size, {}) : emptyProblem(size);
      return bothOf(withNamedGoal(call, problem, name)).goal;
    });
  }

  /** Whether moves can take the board to its goal. */
  check(board: Board, options: ProblemOptions = {}): Check {
    return this.run((call) => {
      const problem = labelled(call, readProblem(call, "slide", board, options), options.label);
      const [solvable, reason] = [call.allocate(1), call.allocate(ERROR_BYTES.all)];
      call.check("problem_is_solvable", passProblem(call, problem), solvable, reason);
      const ok = call.fieldAt(solvable, "bool");
      return { ok, reason: ok ? null : call.errorAt(reason).reason };
    });
  }

  /** Whether these moves do. */
  verify(board: Board, moves: string, options: MoveOptions = {}): Check {
    return this.run((call) => {
      const problem = readProblem(call, "slide", board, options);
      try {
        const letters = call.passText(readMoves(call, "slide", problem, moves, options));
        call.check("problem_verify", passProblem(call, labelled(call, problem, options.label)), letters);
        return { ok: true, reason: null };
      } catch (error) {
        if (error instanceof TilesolveError && error.code === "wrong-moves")
          return { ok: false, reason: error.reason };
        throw error;
      }
    });
  }

  /** The board after the moves; with `backward`, the board before them. */
  apply(board: Board, moves: string, options: MoveOptions & { backward?: boolean } = {}): Rows {
    return this.run((call) => {
      const problem = readProblem(call, "slide", board, options);
      const letters = call.passText(readMoves(call, "slide", problem, moves, options));
      const name = options.backward ? "apply_backward" : "problem_apply";
      return rowsOf(problem, call.fetchCells(problem, name, call.passBoard(problem, problem.board), letters));
    });
  }

  applyMerge(board: Board, moves: string, options: TextOptions & { rule?: Rule } = {}): Rows {
    return this.run((call) => {
      const problem = readProblem(call, "merge", board, options);
      const letters = call.passText(readMoves(call, "merge", problem, moves, {}));
      const [start, rule] = [call.passBoard(problem, problem.board), indexIn(RULES, "rule", options.rule)];
      return rowsOf(problem, call.fetchCells(problem, "merge_apply", start, rule, letters));
    });
  }

  /** The solver's moves in other letters, or another style. */
  writeMoves(board: Board, moves: string, options: MoveOptions & { style?: Style } = {}): string {
    return this.run((call) => {
      const given = [
        passProblem(call, readProblem(call, "slide", board, options)),
        call.passText(moves),
        indexIn(LETTERS, "letters", options.letters),
        indexIn(STYLES, "style", options.style),
      ];
      const capacity = call.invoke("write_styled_moves", ...given, 0, 0) + 1;
      const text = call.allocate(capacity);
      call.invoke("write_styled_moves", ...given, text, capacity);
      return call.textAt(text);
    });
  }

  /** A board drawn uniformly from those that moves can make of `start`. */
  shuffleFrom(start: Board, options: ProblemOptions & { seed?: number | bigint } = {}): Rows {
    return this.run((call) => {
      const problem = readProblem(call, "slide", start, options);
      const seed = call.pass(BigUint64Array.of(seedOf(options.seed)));
      const board = call.passBoard(problem, problem.board);
      return rowsOf(problem, call.fetchCells(problem, "problem_shuffle", board, seed));
    });
  }

  shuffleMerge(size: Size, options: { seed?: number | bigint } = {}): Rows {
    return this.run((call) => {
      const empty = emptyProblem(size);
      const seed = call.pass(BigUint64Array.of(seedOf(options.seed)));
      return rowsOf(empty, call.fetchCells(empty, "merge_shuffle", empty.rows, empty.cols, seed));
    });
  }
}
