/** Clicks, swipes and drags on a board, by mouse, finger or pen. */
import { useRef } from "preact/hooks";
import type { TargetedPointerEvent } from "preact";
import type { Direction, Shape } from "../../model/board";

type BoardPointerEvent = TargetedPointerEvent<HTMLElement>;

export interface Gesture {
  readonly from: number;
  readonly to: number;
  /** Null for a click. */
  readonly direction: Direction | null;
  readonly byMouse: boolean;
}

const SWIPE_PIXELS = 18;

function cellUnder({ rows, cols }: Shape, { currentTarget, clientX, clientY }: BoardPointerEvent): number {
  const box = currentTarget.getBoundingClientRect();
  const index = (part: number, count: number) => Math.max(0, Math.min(count - 1, Math.floor(part * count)));
  return index((clientY - box.top) / box.height, rows) * cols + index((clientX - box.left) / box.width, cols);
}

function directionOf(right: number, down: number): Direction | null {
  if (Math.hypot(right, down) < SWIPE_PIXELS) return null;
  if (Math.abs(right) > Math.abs(down)) return right > 0 ? "R" : "L";
  return down > 0 ? "D" : "U";
}

/** Handlers for the element that the cells fill. */
export function useGestures(shape: Shape, onGesture: (gesture: Gesture) => void) {
  const start = useRef<{ cell: number; x: number; y: number } | null>(null);
  return {
    onPointerDown(event: BoardPointerEvent) {
      if (!event.isPrimary || event.button !== 0) return;
      start.current = { cell: cellUnder(shape, event), x: event.clientX, y: event.clientY };
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerUp(event: BoardPointerEvent) {
      if (!event.isPrimary || !start.current) return;
      const { cell, x, y } = start.current;
      start.current = null;
      onGesture({
        from: cell,
        to: cellUnder(shape, event),
        direction: directionOf(event.clientX - x, event.clientY - y),
        byMouse: event.pointerType === "mouse",
      });
    },
    onPointerCancel() {
      start.current = null;
    },
  };
}
