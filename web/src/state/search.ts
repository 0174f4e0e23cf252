/** The search for the open puzzle. What it finds goes into the session; only what it is doing is kept here. */
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { prepare, type Progress } from "tilesolve";
import { type Found, search } from "../engine/searches";
import { endSearch, learn, prefer } from "../model/actions";
import type { Best } from "../model/best";
import type { Game } from "../model/game";
import { type Effort, FIRST_PREFERENCES } from "../model/session";
import { causeOf, sentence } from "../model/words";
import { game, screen } from "./puzzle";
import { best, perform, preferences, setup, work } from "./session";

export type Activity =
  | { readonly kind: "idle" | "searching" | "downloading" | "stopped" }
  | { readonly kind: "building"; readonly percent: number }
  | { readonly kind: "done"; readonly found: Found; readonly effort: Effort }
  | { readonly kind: "failed"; readonly message: string };

export const activity = signal<Activity>({ kind: "idle" });
export const warning = signal<string | null>(null);
/** The score of each solution in turn. */
export const scores = signal<readonly number[]>([]);
export const running = computed(() => ["searching", "downloading", "building"].includes(activity.value.kind));

/** A width means nothing to the merge game. */
export const effort = computed((): Effort => {
  const chosen = preferences.value.effort;
  return chosen.width && setup.value.game === "merge" ? FIRST_PREFERENCES.effort : chosen;
});

/** While the board is being set up, a first solution is made ready whenever the user pauses. */
const GLANCE = { delayMs: 200, effort: { time: 1e-6 } };

let stopper: AbortController | undefined;

function take(game: Game, news: Best): void {
  perform(learn(game, news));
  const score = game.score((best.value ?? news).moves);
  if (score !== scores.value.at(-1)) scores.value = [...scores.value, score];
}

function listener(game: Game): (progress: Progress) => void {
  let bound = 0;
  const hear = (progress: Progress) => {
    if (progress.kind === "warning") warning.value = sentence(progress.message);
    else if (progress.kind === "improved") take(game, { moves: progress.moves, bound, fewest: false });
    else if (progress.kind !== "searching") activity.value = progress;
    else {
      ({ bound } = progress);
      if (best.value) take(game, { ...best.value, bound });
      activity.value = { kind: "searching" };
    }
  };
  return (progress) => batch(() => hear(progress));
}

function abort(): void {
  stopper?.abort();
  // The stopped worker is gone, and the next search should not wait for another.
  prepare();
}

export async function startSearch(): Promise<void> {
  const [opened, given] = [game.value, effort.value];
  if (!opened) return;
  abort();
  const { signal } = (stopper = new AbortController());
  [activity.value, warning.value] = [{ kind: "searching" }, null];
  try {
    const found = await search(opened.puzzle, given, { signal, onProgress: listener(opened) });
    signal.throwIfAborted();
    batch(() => {
      take(opened, found);
      perform(endSearch());
      activity.value = { kind: "done", found, effort: given };
    });
  } catch (error) {
    if (!signal.aborted) activity.value = { kind: "failed", message: causeOf(error) };
  }
}

export function stopSearch(): void {
  abort();
  if (best.value) perform(endSearch());
  activity.value = { kind: "stopped" };
}

export function chooseEffort(effort: Effort): void {
  perform(prefer({ effort }));
  void startSearch();
}

async function glanceAt(opened: Game): Promise<void> {
  // A failure is left for the real search to report.
  const found = await search(opened.puzzle, GLANCE.effort, {}).catch(() => null);
  if (found && opened === game.value && !best.value) take(opened, found);
}

export function searchWhenNeeded(): void {
  let searchedGame: Game | null = null;
  effect(() => {
    const [opened, shown] = [game.value, screen.value];
    untracked(() => {
      if (opened !== searchedGame) {
        abort();
        [searchedGame, activity.value, warning.value, scores.value] = [opened, { kind: "idle" }, null, []];
      }
      if (shown !== "setup" && !work.value.searched && !running.value) void startSearch();
    });
    if (!opened || best.peek() || shown !== "setup") return undefined;
    const timer = setTimeout(() => void glanceAt(opened), GLANCE.delayMs);
    return () => clearTimeout(timer);
  });
}
