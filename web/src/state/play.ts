/** A game played by hand, with its hints and its review. Both hold only for the moves that they were made for. */
import { computed, effect, signal, untracked } from "@preact/signals";
import { type Reviewed, reviewGame, search } from "../engine/searches";
import { takeTurn } from "../model/actions";
import { type Route, routeAt, standingOf } from "../model/advice";
import type { Direction } from "../model/board";
import type { Game, Instruction } from "../model/game";
import { causeOf } from "../model/words";
import { game, screen } from "./puzzle";
import { best, perform, work } from "./session";

export type Hint =
  | { readonly kind: "thinking" }
  | {
      readonly kind: "move";
      readonly instruction: Instruction;
      readonly toGo: number;
      readonly score: number;
    }
  | { readonly kind: "none"; readonly reason: string };

export type Review =
  | { readonly kind: "thinking" }
  | ({ readonly kind: "done" } & Reviewed)
  | { readonly kind: "failed"; readonly reason: string };

const HINT_EFFORT = { time: 0.4 };
/** The merge game looks ahead by itself, once the player pauses. */
const LOOK_AHEAD_DELAY_MS = 200;

const searched = signal<Route | null>(null);
const asked = signal(false);
const failure = signal<string | null>(null);
let stopper = new AbortController();
let looking = false;

export const played = computed(() => work.value.turns.join(""));
const route = computed(() => routeAt(played.value, best.value, searched.value));
export const standing = computed(
  () => game.value && standingOf(game.value, played.value, best.value, route.value),
);
/** A sliding puzzle that has been solved takes no more moves. */
export const locked = computed(() => game.value?.puzzle.game === "slide" && standing.value?.tone === "good");

export const review = signal<Review | null>(null);
/** The index of the costly move whose position is on the board. */
export const inspected = signal<number | null>(null);

export const hint = computed((): Hint | null => {
  if (!asked.value || !game.value) return null;
  if (!route.value) return failure.value ? { kind: "none", reason: failure.value } : { kind: "thinking" };
  const steps = game.value.stepsOf(route.value.moves.slice(played.value.length));
  if (!steps.length)
    return { kind: "none", reason: "No way to a larger tile was found from here. Undo, and try another." };
  const instruction = game.value.instructionFor(played.value, steps[0]);
  return { kind: "move", instruction, toGo: steps.length, score: game.value.score(route.value.moves) };
});

async function lookAhead(opened: Game): Promise<void> {
  if (route.value || looking) return;
  const [from, { signal }] = [played.value, stopper];
  [looking, failure.value] = [true, null];
  try {
    const found = await search(opened.puzzleAfter(from), HINT_EFFORT, { signal });
    signal.throwIfAborted();
    // A player who is still on the main search's solution may be better served by that.
    const known = best.value?.moves ?? "";
    const better = known.startsWith(from) && best.value && opened.compare(known, from + found.moves) < 0;
    searched.value = { ...found, from, moves: better ? known : from + found.moves };
  } catch (error) {
    if (!signal.aborted) failure.value = causeOf(error);
  }
  if (!signal.aborted) looking = false;
}

export function askForHint(): void {
  if (!game.value || standing.value?.over) return;
  [asked.value, inspected.value] = [true, null];
  void lookAhead(game.value);
}

export async function askForReview(): Promise<void> {
  if (!game.value || review.value?.kind === "thinking") return;
  const { signal } = stopper;
  review.value = { kind: "thinking" };
  try {
    review.value = { kind: "done", ...(await reviewGame(game.value.puzzle, played.value, { signal })) };
  } catch (error) {
    if (!signal.aborted) review.value = { kind: "failed", reason: causeOf(error) };
  }
}

/** While a review shows an earlier position, the first gesture only returns to the game. */
function play(moves: string | undefined): void {
  if (inspected.value !== null) inspected.value = null;
  else if (moves && !locked.value) perform(takeTurn(moves));
}

export function push(direction: Direction): void {
  play(game.value?.push(played.value, direction));
}

export function click(cell: number): void {
  play(game.value?.click(played.value, cell));
}

game.subscribe(() => (searched.value = null));

effect(() => {
  const [opened, moves, shown] = [game.value, played.value, screen.value];
  untracked(() => {
    stopper.abort();
    [stopper, looking] = [new AbortController(), false];
    [asked.value, failure.value, review.value, inspected.value] = [false, null, null, null];
  });
  if (opened?.puzzle.game !== "merge" || !moves || shown !== "play") return undefined;
  const timer = setTimeout(() => void lookAhead(opened), LOOK_AHEAD_DELAY_MS);
  return () => clearTimeout(timer);
});
