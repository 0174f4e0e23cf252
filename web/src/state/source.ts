/** Boards from pasted text or a file. */
import { computed, signal } from "@preact/signals";
import { type BoardsRead, readBoards } from "../engine/library";
import type { Setup } from "../model/address";
import { type Board, sameShape, shapeFault } from "../model/board";
import { draftOf } from "../model/draft";
import { causeOf } from "../model/words";
import { subject } from "./editor";
import { amend, replace, setup, withBoard } from "./setup";

/** Reading happens on the page's own thread, so it has to be brief. */
const MAX_BYTES = 1 << 20;
const TOO_LONG = "The text is longer than 1 MB, which is the most that this page reads.";

export const text = signal("");
export const format = signal(0);
/** Read the cells as a board of the size now set, as the command's --size does. */
export const keepSize = signal(false);
export const outcome = signal<BoardsRead | null>(null);
export const chosen = signal(0);
/** Why the chosen board was not taken. */
export const refusal = signal<string | null>(null);

let bytes = new Uint8Array();
/** The set-up that the text last made. While it stands, more typing amends it and leaves the history alone. */
let made: Setup | null = null;

function refusalOf(board: Board): string | null {
  const present = setup.value.board;
  if (subject.value === "board") return shapeFault(setup.value.game, board);
  if (sameShape(board, present)) return null;
  return `The goal is ${board.rows}×${board.cols}, but the board is ${present.rows}×${present.cols}.`;
}

export function choose(index: number): void {
  const board = outcome.value?.boards.at(index);
  chosen.value = index;
  refusal.value = board ? refusalOf(board) : null;
  if (!board || refusal.value) return;
  (setup.value === made ? amend : replace)(
    subject.value === "goal" ? { goal: draftOf(board) } : withBoard(board),
  );
  made = setup.value;
}

function fail(fault: string): void {
  bytes = new Uint8Array();
  outcome.value = { boards: [], notes: [], fault };
  refusal.value = null;
}

export function readAgain(): void {
  const { game, board } = setup.value;
  const options = { format: format.value, size: keepSize.value ? board : null };
  outcome.value = bytes.length ? readBoards(game, bytes, options) : null;
  choose(0);
}

export function readText(typed: string): void {
  bytes = new TextEncoder().encode(typed.trim() && typed);
  text.value = bytes.length > MAX_BYTES ? "" : typed;
  if (bytes.length > MAX_BYTES) fail(TOO_LONG);
  else readAgain();
}

// What was read for one game means nothing to the other.
computed(() => setup.value.game).subscribe(() => readText(""));

export async function readFile(file: File): Promise<void> {
  text.value = "";
  try {
    if (file.size > MAX_BYTES) throw new Error(TOO_LONG);
    if (file.size === 0) throw new Error("the file is empty");
    bytes = new Uint8Array(await file.arrayBuffer());
    readAgain();
  } catch (error) {
    fail(causeOf(error));
  }
}
