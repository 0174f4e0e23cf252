/** The package's searches, for a puzzle of either game. */
import { type Control, type Loss, merge, review, reviewMerge, solve } from "tilesolve";
import type { Best } from "../model/best";
import type { MergePuzzle, Puzzle, SlidingPuzzle } from "../model/board";
import type { Effort } from "../model/session";
import { packageRows } from "./library";

export interface Found extends Best {
  readonly nodes: number;
  readonly seconds: number;
}

export interface Reviewed {
  readonly lost: readonly Loss[];
  readonly proved: boolean;
  /** The first so many moves, for which time ran out. */
  readonly unreviewed: number;
}

const slidingOptions = ({ goal, metric }: SlidingPuzzle) => ({ goal: packageRows(goal), metric });
const mergeOptions = ({ rule, maxMoves }: MergePuzzle) => ({ rule, maxMoves: maxMoves ?? undefined });

export async function search(puzzle: Puzzle, effort: Effort, control: Control): Promise<Found> {
  const board = packageRows(puzzle.board);
  if (puzzle.game === "merge") {
    const answer = await merge(board, {
      ...mergeOptions(puzzle),
      ...control,
      time: effort.time ?? Infinity,
      fewest: true,
    });
    return { ...answer, bound: answer.upperBound };
  }
  const optimal = !effort.time && !effort.width;
  const answer = await solve(board, { ...slidingOptions(puzzle), ...control, ...effort, optimal });
  if (answer.status === "unsolvable") throw new Error("the board cannot reach its goal");
  return { ...answer, bound: answer.lowerBound, fewest: answer.status === "optimal" };
}

export async function reviewGame(puzzle: Puzzle, moves: string, control: Control): Promise<Reviewed> {
  const board = packageRows(puzzle.board);
  const found =
    puzzle.game === "merge"
      ? { ...(await reviewMerge(board, moves, { ...mergeOptions(puzzle), ...control })), unreviewed: 0 }
      : await review(board, moves, { ...slidingOptions(puzzle), ...control });
  return { lost: found.lost, proved: found.status === "optimal", unreviewed: found.unreviewed };
}
