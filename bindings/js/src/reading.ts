/** Problems and moves from what a caller gives. All text goes to the library's reader. */
import type { Pointer } from "emscripten:module";
import { indexIn, shapeOf } from "./arguments.js";
import type { Call } from "./call.js";
import { refuse, TilesolveError } from "./errors.js";
import {
  isGoalName,
  numbered,
  passProblem,
  type Problem,
  problemAt,
  textOf,
  withNamedGoal,
} from "./problem.js";
import { ANSWER } from "./structs.js";
import {
  type Board,
  FORMATS,
  type Game,
  GAMES,
  GOAL_NAMES,
  LABELS,
  LETTERS,
  type Letters,
  type ProblemOptions,
} from "./types.js";

export function openReader(
  call: Call,
  game: Game,
  text: string | Uint8Array,
  options: ProblemOptions,
): Pointer {
  const { format, size, goal, label } = options;
  const bytes = typeof text === "string" ? new TextEncoder().encode(text) : text;
  const reader = call.own(
    call.invoke("reader_from_text", indexIn(GAMES, "game", game), call.pass(bytes), bytes.length),
    (object) => call.invoke("reader_free", object),
  );
  call.invoke("reader_set_format", reader, indexIn(FORMATS, "format", format));
  if (size) call.invoke("reader_set_size", reader, shapeOf(size).rows, shapeOf(size).cols);
  if (label) call.invoke("reader_set_label", reader, indexIn(LABELS, "label", label));
  if (goal === "next") call.invoke("reader_set_goal_next", reader);
  else if (goal && isGoalName(goal))
    call.invoke("reader_set_goal", reader, indexIn(GOAL_NAMES, "a goal's name", goal));
  else if (goal) {
    const goals = openReader(call, game, textOf(goal), { size });
    call.fetch("read_goal", goals);
    call.invoke("reader_set_goal_from", reader, goals);
  }
  return reader;
}

/** The goal, with a board that meets it. */
export function readGoal(call: Call, text: string | Uint8Array, { format, size }: ProblemOptions): Problem {
  return problemAt(call, call.fetch("read_goal", openReader(call, "slide", text, { format, size })));
}

function withoutReader(call: Call, game: Game, board: Board, options: ProblemOptions): Problem | null {
  const { goal = GOAL_NAMES[0], label, format } = options;
  const problem = label || format ? null : numbered(board);
  if (!problem || game === "merge") return problem;
  if (isGoalName(goal)) return withNamedGoal(call, problem, goal);
  const target = numbered(goal);
  if (target && (target.rows !== problem.rows || target.cols !== problem.cols))
    refuse(`the goal is ${target.rows}x${target.cols}, but the board is ${problem.rows}x${problem.cols}`);
  return target && { ...problem, goal: target.board };
}

/** Its tiles are not yet replaced by their labels. */
export function readProblem(call: Call, game: Game, board: Board, options: ProblemOptions): Problem {
  const given = withoutReader(call, game, board, options);
  if (given) return given;
  const reader = openReader(call, game, textOf(board), options);
  const problem = problemAt(call, call.fetch("read_problem", reader));
  if (call.fetch("read_problem", reader)) refuse("the text holds several boards: take them from read()");
  return problem;
}

/** Moves in any form that the command reads, as plain letters. */
export function readMoves(
  call: Call,
  game: Game,
  problem: Problem,
  moves: string,
  { letters, backward = false }: { letters?: Letters; backward?: boolean },
): string {
  if (typeof moves !== "string") refuse("moves are given as text");
  const way = indexIn(LETTERS, "letters", letters);
  if (!way && /^[UDLR]*$/.test(moves)) return moves;
  const reader = openReader(call, game, moves, {});
  const next = () => call.fetch("read_moves", reader, passProblem(call, problem), way, backward);
  const answer = next();
  if (answer && !call.fieldAt(answer, "pointer"))
    throw new TilesolveError("wrong-moves", "there are no moves");
  const read = answer ? call.structAt(answer, ANSWER).moves : "";
  if (answer && next()) refuse("the text holds several lines of moves");
  return read;
}
