/** Stepping through the solution on screen, by hand or by the clock. */
import { computed, signal } from "@preact/signals";
import { goToStep } from "../model/actions";
import { solutionOf } from "../model/session";
import { game, screen } from "./puzzle";
import { perform, preferences, work } from "./session";

export const SPEEDS = [0.25, 0.5, 1, 2, 5, 20, 100];

/** At speed 1: how long a frame takes, and the rest between moves. */
export const FRAME_MS = 200;
const REST_MS = 140;
/** Faster than this, several moves are made at once. */
const SHORTEST_TICK_MS = 17;

export const playing = signal(false);
export const solution = computed(() => solutionOf(work.value));
export const position = computed(() => work.value.step);
export const steps = computed(() => game.value?.stepsOf(solution.value) ?? []);
export const made = computed(() => steps.value.slice(0, position.value).join(""));
export const atEnd = computed(() => position.value >= steps.value.length);
export const next = computed(() => instructionAt(position.value));

let timer: ReturnType<typeof setTimeout> | undefined;

export function instructionAt(index: number) {
  const step = steps.value.at(index);
  return step && game.value ? game.value.instructionFor(steps.value.slice(0, index).join(""), step) : null;
}

function goTo(step: number): void {
  if (game.value) perform(goToStep(game.value, step));
}

export function pause(): void {
  clearTimeout(timer);
  playing.value = false;
}

export function seek(step: number): void {
  pause();
  goTo(step);
}

export function step(count: number): void {
  seek(position.value + count);
}

function tick(): void {
  const { speed } = preferences.value;
  const count = Math.max(1, Math.round((SHORTEST_TICK_MS * speed) / (FRAME_MS + REST_MS)));
  goTo(position.value + count);
  playing.value = !atEnd.value;
  if (!playing.value) return;
  const frames = game.value?.framesOfLast(made.value).length ?? 1;
  timer = setTimeout(tick, (count * (frames * FRAME_MS + REST_MS)) / speed);
}

export function toggle(): void {
  const again = atEnd.value;
  if (playing.value) {
    pause();
    return;
  }
  goTo(again ? 0 : position.value);
  playing.value = true;
  timer = setTimeout(tick, again ? 2 * FRAME_MS : 0);
}

for (const cause of [game, screen, solution]) cause.subscribe(pause);
