/** Boards from pasted text or a file. */
import { batch, computed, signal } from "@preact/signals";
import type { Format } from "tilesolve";
import { type Entries, type Entry, readBoards, readGoal } from "../engine/boards";
import { loadBoard } from "../model/actions";
import { rowsOf, sameShape, type Shape, shapeFault } from "../model/board";
import { goalInUse } from "../model/setup";
import { causeOf, sizeName } from "../model/words";
import { subject } from "./editor";
import { address } from "./puzzle";
import { perform, setup } from "./session";

/** Reading happens on the page's own thread, so it has to be brief. */
const MAX_BYTES = 1 << 20;
const TOO_LONG = "The text is longer than 1 MB, which is the most that this page reads.";

export const text = signal("");
export const format = signal<Format>("auto");
/** As the command's --size. It is held here, since half-typed text may load a board of another size. */
export const size = signal<Shape | undefined>(undefined);
export const outcome = signal<Entries | null>(null);
export const chosen = signal(0);
/** What was wrong with the chosen board, and whether it is shown all the same. It stands until the next edit. */
export const complaint = signal<{ readonly fault: string; readonly loaded: boolean } | null>(null);

let bytes = new Uint8Array();
/** Typing in the box, and looking through a file, are undone as one. */
let pastes = 0;

address.subscribe(() => (complaint.value = null));

function refusalOf({ board, goal }: Entry): string | null {
  const present = setup.value.board;
  if (board) return shapeFault(setup.value.game, board);
  return !goal || sameShape(goal, present)
    ? null
    : `The goal is ${sizeName(goal)}, but the board is ${sizeName(present)}.`;
}

export function choose(index: number): void {
  const entry = outcome.value?.entries.at(index) ?? {};
  const refusal = refusalOf(entry);
  const loaded = !refusal && Boolean(entry.board ?? entry.goal);
  if (loaded) perform(loadBoard(entry, `text ${pastes}`));
  const fault = entry.fault ?? refusal;
  batch(() => {
    chosen.value = index;
    complaint.value = fault ? { fault, loaded } : null;
  });
}

function fail(fault: string): void {
  bytes = new Uint8Array();
  outcome.value = { entries: [{ fault }], notes: [] };
  choose(0);
}

export function readAgain(): void {
  const { game } = setup.value;
  const own = goalInUse(setup.value);
  const goal =
    typeof own === "string"
      ? undefined
      : rowsOf(
          own,
          own.cells.map((face) => face || 0),
        );
  const options = { game, goal, format: format.value, size: size.value };
  outcome.value = bytes.length ? (subject.value === "goal" ? readGoal : readBoards)(bytes, options) : null;
  choose(0);
}

export function typeText(typed: string): void {
  bytes = new TextEncoder().encode(typed.trim() && typed);
  text.value = bytes.length > MAX_BYTES ? "" : typed;
  if (bytes.length > MAX_BYTES) fail(TOO_LONG);
  else readAgain();
}

export function pasteText(pasted: string): void {
  pastes++;
  typeText(pasted);
}

// What was read for one grid means nothing to another.
computed(() => `${setup.value.game} ${subject.value}`).subscribe(() => pasteText(""));

export async function readFile(file: File): Promise<void> {
  pasteText("");
  try {
    if (file.size > MAX_BYTES) throw new Error(TOO_LONG);
    if (file.size === 0) throw new Error("the file is empty");
    bytes = new Uint8Array(await file.arrayBuffer());
    readAgain();
  } catch (error) {
    fail(causeOf(error));
  }
}
