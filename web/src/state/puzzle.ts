/** What follows from the set-up: its mistakes, its puzzle, and whether that can be solved. */
import { computed } from "@preact/signals";
import { goalDraftOf, namedGoal, obstacleTo, slidingPuzzle } from "../engine/library";
import { writeAddress } from "../model/address";
import type { Puzzle } from "../model/board";
import { isWhole, readMergeDraft, type Reading, readSlidingDrafts } from "../model/draft";
import type { Game } from "../model/game";
import { MergeGame } from "../model/merging";
import { SlidingGame } from "../model/sliding";
import { causeOf } from "../model/words";
import { setup, work } from "./session";

export const address = computed(() => writeAddress(setup.value));
export const goalDraft = computed(() =>
  setup.value.game === "slide" ? goalDraftOf(setup.value) : setup.value.board,
);

export const readings = computed((): { board: Reading; goal?: Reading } => {
  const { game, board } = setup.value;
  if (game === "merge") return { board: readMergeDraft(board) };
  return readSlidingDrafts(board, goalDraft.value, namedGoal("blank-last", board));
});

function puzzleOfDrafts(): Puzzle | null {
  const { board, goal } = readings.value;
  const { rule, maxMoves, board: shape } = setup.value;
  if (!isWhole(board) || (goal && !isWhole(goal))) return null;
  if (!goal) return { game: "merge", board: { ...shape, cells: board.faces.map(Number) }, rule, maxMoves };
  return slidingPuzzle({ ...shape, cells: board.faces }, { ...shape, cells: goal.faces }, setup.value);
}

/** There is no puzzle while the board or the goal has a mistake. The obstacle is the library's objection. */
export const verdict = computed((): { puzzle: Puzzle | null; obstacle: string | null } => {
  try {
    const puzzle = puzzleOfDrafts();
    return { puzzle, obstacle: puzzle && obstacleTo(puzzle) };
  } catch (error) {
    return { puzzle: null, obstacle: causeOf(error) };
  }
});

/** Null unless the puzzle can be solved. */
export const game = computed((): Game | null => {
  const { puzzle, obstacle } = verdict.value;
  if (!puzzle || obstacle) return null;
  return puzzle.game === "slide" ? new SlidingGame(puzzle) : new MergeGame(puzzle);
});

export const screen = computed(() => (game.value ? work.value.screen : "setup"));
