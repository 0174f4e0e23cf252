/** What a cell of the editor has under every tool. One cell at a time is a tab stop. */
import { useSignal } from "@preact/signals";
import type { TargetedKeyboardEvent } from "preact";
import { neighbour } from "../../model/board";
import { isTile } from "../../model/draft";
import { draft, reading } from "../../state/editor";
import { look } from "../board/look";
import { classOf } from "../board/MovingBoard";
import { ARROW_KEYS } from "../keys";

export function focusCell(from: HTMLElement, cell: number | null): void {
  if (cell !== null)
    from.parentElement?.querySelector<HTMLElement>(`:scope > :nth-child(${cell + 1})`)?.focus();
}

export function followArrow(event: TargetedKeyboardEvent<HTMLElement>, cell: number): void {
  const direction = ARROW_KEYS[event.key];
  if (!direction) return;
  event.preventDefault();
  focusCell(event.currentTarget, neighbour(draft.value, cell, direction));
}

export function useCellProps() {
  const focused = useSignal(0);
  const { faces, faults } = reading.value;
  return (cell: number) => {
    const [face, fault] = [faces[cell], faults.get(cell)];
    return {
      class: fault ? "face faulty" : classOf(face),
      style:
        !fault && isTile(face)
          ? look.value(face)
          : { "--digits": Math.max(2, draft.value.cells[cell].length) },
      title: fault,
      tabIndex: cell === Math.min(focused.value, faces.length - 1) ? 0 : -1,
      onFocusIn: () => (focused.value = cell),
    };
  };
}
