/** Which grid the set-up screen edits, and the edits. */
import { computed, signal } from "@preact/signals";
import { goalDraftOf, namedGoal, promisingMergeBoard, shuffleFrom } from "../engine/library";
import { editSetup } from "../model/actions";
import { sameShape, type Shape, swapped, without } from "../model/board";
import { type Draft, FREE_FACE, isWhole, readSlidingDrafts } from "../model/draft";
import { DEFAULTS, type Setup, withCell, withWallToggled } from "../model/setup";
import { navigate } from "./navigation";
import { goalDraft, readings } from "./puzzle";
import { perform, setup } from "./session";

export type Subject = "board" | "goal";
export type Tool = "type" | "swap" | "wall" | "free";

const boardText = computed(() => JSON.stringify(setup.value.board));
const chosenSubject = signal<Subject>("board");
const chosenTool = signal<Tool>("type");

// Whatever changes the board, the change is seen.
boardText.subscribe(() => (chosenSubject.value = "board"));

export const subject = computed(() => (setup.value.game === "slide" ? chosenSubject.value : "board"));
export const tools = computed((): Tool[] =>
  setup.value.game === "merge"
    ? ["type", "swap"]
    : ["type", "swap", subject.value === "goal" ? "free" : "wall"],
);
export const tool = computed(() => (tools.value.includes(chosenTool.value) ? chosenTool.value : "type"));
export const draft = computed(() => (subject.value === "goal" ? goalDraft.value : setup.value.board));
export const reading = computed(() => readings.value[subject.value] ?? readings.value.board);

export function chooseSubject(next: Subject): void {
  chosenSubject.value = next;
}

export function chooseTool(next: Tool): void {
  chosenTool.value = next;
}

function edit(name: string, next: Draft, run?: string): void {
  perform(editSetup(name, subject.value === "goal" ? { goal: "own", ownGoal: next } : { board: next }, run));
}

/** Fills cells from `first` on. */
export function typeCells(first: number, texts: readonly string[]): void {
  const cells = draft.value.cells.map((text, cell) =>
    cell >= first ? (texts.at(cell - first) ?? text) : text,
  );
  edit("the typing", { ...draft.value, cells }, texts.length === 1 ? `${subject.value} ${first}` : undefined);
}

export function swapCells(first: number, second: number): void {
  edit("the swap", { ...draft.value, cells: swapped(draft.value.cells, first, second) });
}

export function clearCells(): void {
  edit("the emptying", { ...draft.value, cells: draft.value.cells.map(() => "") });
  chooseTool("type");
}

export function toggleWall(cell: number): void {
  perform(editSetup("the wall", withWallToggled(setup.value, cell, goalDraftOf)));
}

/** A cell that stops being free takes its usual tile if the goal lacks that, or else one that it lacks. */
export function toggleFree(cell: number): void {
  const { cells } = draft.value;
  const unplaced = without(readings.value.board.faces, cells);
  const usual = namedGoal(DEFAULTS.goal, setup.value.board).cells[cell];
  const tile = unplaced.includes(usual) ? usual : (unplaced.at(0) ?? "");
  edit("the free cell", withCell(draft.value, cell, cells[cell] === FREE_FACE ? tile : FREE_FACE));
}

export function chooseGoal(goal: Setup["goal"]): void {
  const { ownGoal, board } = setup.value;
  const begins = goal === "own" && !(ownGoal && sameShape(ownGoal, board));
  perform(editSetup("the change of goal", { goal, ownGoal: begins ? goalDraft.value : ownGoal }));
  if (goal === "own") chooseSubject("goal");
}

/** A board that meets the goal: its free cells take the board's spare tiles, or else new ones. */
function solvedBoard(next: Setup): Draft {
  const goal = goalDraftOf(next);
  const plain = namedGoal(DEFAULTS.goal, goal);
  const { board } = readSlidingDrafts(next.board, goal, plain);
  const spare = without(isWhole(board) ? board.faces : plain.cells, goal.cells);
  const solved = {
    ...goal,
    cells: goal.cells.map((face) => (face === FREE_FACE ? (spare.shift() ?? "") : face)),
  };
  const read = readSlidingDrafts(solved, goal, plain);
  return isWhole(read.board) && isWhole(read.goal) ? { ...solved, cells: read.board.faces } : plain;
}

function shuffledBoard(shape: Shape): Draft {
  const { board } = setup.value;
  if (setup.value.game === "merge") return promisingMergeBoard(shape);
  const empty = { ...shape, cells: new Array<string>(shape.rows * shape.cols).fill("") };
  return shuffleFrom(solvedBoard({ ...setup.value, board: sameShape(shape, board) ? board : empty }));
}

export function shuffle(shape: Shape = setup.value.board): void {
  navigate(editSetup("the shuffle", { board: shuffledBoard(shape) }));
}
