/** The session that the page shows, saved as it changes. */
import { computed, signal } from "@preact/signals";
import { library, promisingMergeBoard, shuffleFrom } from "../engine/library";
import type { Action } from "../model/actions";
import { draftOf } from "../model/draft";
import { readSession, writeSession } from "../model/saving";
import { newSession, type Session, workOf } from "../model/session";
import { DEFAULTS } from "../model/setup";

const KEY = "tilesolve-session";
const FIRST_SHAPE = { rows: 4, cols: 4 };
/** Playback changes the step many times a second. */
const SAVE_DELAY_MS = 150;

/** A tab's own copy comes first, so that tabs do not take each other's work. A new tab starts from the latest. */
const STORES = ["sessionStorage", "localStorage"] as const;

function restore(): Session | null {
  try {
    return (
      STORES.map((store) => readSession(window[store].getItem(KEY) ?? "")).find((found) => found) ?? null
    );
  } catch {
    return null;
  }
}

const current = signal(
  restore() ??
    newSession(
      { ...DEFAULTS, game: "slide", board: shuffleFrom(draftOf(library.goal(FIRST_SHAPE))) },
      { ...DEFAULTS, game: "merge", board: promisingMergeBoard(FIRST_SHAPE) },
    ),
);

export const session = computed(() => current.value);
export const work = computed(() => workOf(current.value));
export const setup = computed(() => work.value.setup);
export const best = computed(() => work.value.best);
export const preferences = computed(() => current.value.preferences);
/** The browser refuses to store anything. */
export const unsaved = signal(false);

export function perform(action: Action): void {
  current.value = action(current.peek());
}

export function keepSaved(): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const save = () => {
    if (timer === undefined) return;
    clearTimeout(timer);
    timer = undefined;
    try {
      const text = writeSession(current.peek());
      for (const store of STORES) window[store].setItem(KEY, text);
      unsaved.value = false;
    } catch {
      unsaved.value = true;
    }
  };
  session.subscribe(() => (timer ??= setTimeout(save, SAVE_DELAY_MS)));
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", save);
}
