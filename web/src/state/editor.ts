/** Which grid the set-up screen edits, and how. */
import { computed, signal } from "@preact/signals";
import type { Setup } from "../model/address";
import { swapped } from "../model/board";
import type { Draft } from "../model/draft";
import { mendingSwap } from "../model/sliding";
import { amend, boardReading, goalDraft, goalReading, puzzle, replace, setup, solvable } from "./setup";

export type Subject = "board" | "goal";

export const chosenSubject = signal<Subject>("board");
export const tool = signal<"type" | "swap">("type");

export const subject = computed(() => (setup.value.game === "slide" ? chosenSubject.value : "board"));
export const draft = computed(() => (subject.value === "goal" ? goalDraft.value : setup.value.board));
export const reading = computed(() => (subject.value === "goal" && goalReading.value) || boardReading.value);

/** Two cells whose swap would make an unsolvable board solvable. */
export const mending = computed(() =>
  puzzle.value?.game === "slide" && !solvable.value ? mendingSwap(puzzle.value) : null,
);

function withCells(cells: Draft["cells"]): Partial<Setup> {
  return { [subject.value]: { ...draft.value, cells } };
}

export function typeCell(cell: number, text: string): void {
  amend(withCells(draft.value.cells.with(cell, text)));
}

export function swapCells(first: number, second: number): void {
  amend(withCells(swapped(draft.value.cells, first, second)));
}

export function clearCells(): void {
  replace(withCells(draft.value.cells.map(() => "")));
  tool.value = "type";
}
