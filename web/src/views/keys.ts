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

function belongsToControl(event: KeyboardEvent): boolean {
  const presses =
    event.key === " " && event.target instanceof Element && event.target.matches("button, input");
  return presses || isInField(event);
}

/** Actions are named by KeyboardEvent.key; letters in lower case. */
export function useKeys(actions: Partial<Record<string, () => void>>): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      const action = actions[event.key.length === 1 ? event.key.toLowerCase() : event.key];
      if (!action || event.altKey || event.ctrlKey || event.metaKey || belongsToControl(event)) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}
