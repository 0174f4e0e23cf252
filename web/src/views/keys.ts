/** Keys that work wherever the focus is, unless the focused control has its own use for them. */
import { useLayoutEffect } from "preact/hooks";
import type { Direction } from "../model/board";

export const ARROW_KEYS: Partial<Record<string, Direction>> = {
  ArrowUp: "U",
  ArrowDown: "D",
  ArrowLeft: "L",
  ArrowRight: "R",
};

export function isInField(event: Event): boolean {
  return (
    event.target instanceof Element &&
    event.target.matches("textarea, select, input:not([type=checkbox], [type=file])")
  );
}

function belongsToControl(event: KeyboardEvent, overButtons: boolean): boolean {
  const presses =
    event.key === " " && event.target instanceof Element && event.target.matches("button, input");
  return (presses && !overButtons) || isInField(event);
}

/** A cell's typing is part of the session, but other fields have an undo of their own. */
function nameOf(event: KeyboardEvent, overButtons: boolean): string | null {
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  if (event.altKey) return null;
  if (!event.ctrlKey && !event.metaKey) return belongsToControl(event, overButtons) ? null : key;
  const inText = event.target instanceof Element && event.target.matches("textarea, [type=number]");
  return inText ? null : `Ctrl+${event.shiftKey ? "Shift+" : ""}${key}`;
}

/** Actions are named by KeyboardEvent.key; letters in lower case, as in "h" or "Ctrl+z". */
export function useKeys(actions: Partial<Record<string, () => void>>, { overButtons = false } = {}): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      const action = actions[nameOf(event, overButtons) ?? ""];
      if (!action) return;
      event.preventDefault();
      action();
    };
    // Firefox presses a button when Space is released, whatever became of its going down.
    const release = (event: KeyboardEvent) => overButtons && event.key === " " && event.preventDefault();
    const done = new AbortController();
    addEventListener("keydown", listener, { signal: done.signal });
    addEventListener("keyup", release, { signal: done.signal });
    return () => done.abort();
  });
}
