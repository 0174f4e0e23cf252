/** What the page is doing with the puzzle. A change to the puzzle ends the session and returns to the set-up. */
import { computed, effect, signal } from "@preact/signals";
import type { Effort } from "../engine/messages";
import { Searcher } from "../engine/searcher";
import type { Puzzle } from "../model/board";
import { MergeGame } from "../model/merging";
import { SlidingGame } from "../model/sliding";
import { Play } from "./play";
import { Playback } from "./playback";
import { Search } from "./search";
import { puzzle, solvable } from "./setup";

export type Mode = "setup" | "solve" | "play";

const mainSearcher = new Searcher();
const hintSearcher = new Searcher();
mainSearcher.prepare();

function sessionFor(puzzle: Puzzle) {
  const game = puzzle.game === "slide" ? new SlidingGame(puzzle) : new MergeGame(puzzle);
  const search = new Search(game, mainSearcher);
  return { game, search, playback: new Playback(game, search), play: new Play(game, search, hintSearcher) };
}

export type Session = ReturnType<typeof sessionFor>;

export const session = computed(() => (puzzle.value && solvable.value ? sessionFor(puzzle.value) : null));
export const mode = signal<Mode>("setup");

const chosenEffort = signal<Effort>({ seconds: 5 });
/** A width means nothing to the merge game. */
export const effort = computed((): Effort =>
  chosenEffort.value.width && puzzle.value?.game === "merge" ? { seconds: 5 } : chosenEffort.value,
);

effect(() => {
  const opened = session.value;
  mode.value = "setup";
  return () => {
    opened?.search.stop();
    opened?.playback.pause();
    opened?.play.dropHint();
  };
});

export function enter(next: Mode): void {
  if (!session.value) return;
  const { search, playback } = session.value;
  playback.pause();
  if (next !== "setup" && search.activity.value.kind === "idle") search.start(effort.value);
  mode.value = next;
}

export function chooseEffort(next: Effort): void {
  chosenEffort.value = next;
  session.value?.search.start(next);
}
