/** The puzzle as it is being set up, what follows from it, and its copy in the address. */
import { computed, signal } from "@preact/signals";
import { isSolvable, makeGoal, shuffleMerge, shuffleSliding } from "../engine/library";
import { DEFAULTS, readAddress, type Setup, writeAddress } from "../model/address";
import {
  type Board,
  type GameName,
  GOAL_NAMES,
  largestTile,
  type Puzzle,
  sameCells,
  sameShape,
  type Shape,
} from "../model/board";
import { type Draft, draftOf, readDraft } from "../model/draft";
import { causeOf } from "../model/words";

const FIRST_SHAPE = { rows: 4, cols: 4 };
const MERGE_DRAWS = 8;

function goalDraftOf({ goal, board }: Pick<Setup, "goal"> & { board: Shape }): Draft {
  return typeof goal === "string" ? draftOf(makeGoal(goal, board)) : goal;
}

/** A goal of one's own lasts only while it fits. */
function goalFor(shape: Shape, goal: Setup["goal"]): Setup["goal"] {
  return typeof goal === "string" || sameShape(goal, shape) ? goal : DEFAULTS.goal;
}

/** On many random boards, one tile outweighs all the rest, and there is nothing to play for. */
function promisingMergeBoard(shape: Shape): Board {
  const boards = Array.from({ length: MERGE_DRAWS }, () => shuffleMerge(shape));
  const promise = (board: Board) =>
    board.cells.reduce((sum, tile) => sum + tile) / (largestTile(board) || Infinity);
  return boards.reduce((best, board) => (promise(board) > promise(best) ? board : best));
}

function shuffled(base: Omit<Setup, "board">, shape: Shape): Setup {
  if (base.game === "merge") return { ...base, board: draftOf(promisingMergeBoard(shape)) };
  const goal = goalFor(shape, base.goal);
  const target =
    readDraft("slide", goalDraftOf({ goal, board: shape })).board ?? makeGoal(DEFAULTS.goal, shape);
  let board;
  do board = shuffleSliding(target);
  while (sameCells(board, target));
  return { ...base, goal, board: draftOf(board) };
}

const current = signal(shuffled({ ...DEFAULTS, game: "slide" }, FIRST_SHAPE));
const setAside = new Map<GameName, Setup>();

export const setup = computed(() => current.value);
export const linkFault = signal<string | null>(null);

export const goalDraft = computed(() => goalDraftOf(setup.value));
export const boardReading = computed(() => readDraft(setup.value.game, setup.value.board));
export const goalReading = computed(() =>
  setup.value.game === "slide" ? readDraft("slide", goalDraft.value) : null,
);

/** Null while the board or the goal has a mistake. */
export const puzzle = computed((): Puzzle | null => {
  const { game, rule, maxMoves } = setup.value;
  const { board } = boardReading.value;
  const goal = goalReading.value?.board;
  if (!board) return null;
  if (game === "merge") return { game, board, rule, maxMoves };
  return goal ? { game, board, goal } : null;
});

export const solvable = computed(() => {
  const { value } = puzzle;
  return value !== null && (value.game === "merge" || isSolvable(value.board, value.goal));
});

/** The named goals that a board can reach. */
export function goalsInReach(board: Board) {
  return GOAL_NAMES.filter((name) => isSolvable(board, makeGoal(name, board)));
}

/** The whole link, whether or not the browser has let the address be updated. */
export function link(): string {
  return new URL(writeAddress(setup.value), location.href).href;
}

function record(next: Setup, method: "pushState" | "replaceState"): void {
  current.value = next;
  linkFault.value = null;
  try {
    history[method](null, "", link());
  } catch {
    // Safari refuses more than a hundred changes in ten seconds; a later one will get through.
  }
}

/** A small change. */
export function amend(change: Partial<Setup>): void {
  record({ ...setup.value, ...change }, "replaceState");
}

/** A change that throws work away, which the browser's Back button therefore undoes. */
export function replace(change: Partial<Setup>): void {
  record({ ...setup.value, ...change }, "pushState");
}

export function shuffle(shape: Shape = setup.value.board): void {
  replace(shuffled(setup.value, shape));
}

export function withBoard(board: Board): Partial<Setup> {
  return { board: draftOf(board), goal: goalFor(board, setup.value.goal) };
}

export function chooseGame(game: GameName): void {
  if (game === setup.value.game) return;
  setAside.set(setup.value.game, setup.value);
  replace(setAside.get(game) ?? shuffled({ ...DEFAULTS, game }, FIRST_SHAPE));
}

function readLink(): void {
  try {
    record(readAddress(location.hash) ?? setup.value, "replaceState");
  } catch (error) {
    linkFault.value = causeOf(error);
  }
}

export function followAddress(): void {
  readLink();
  addEventListener("hashchange", readLink);
}
