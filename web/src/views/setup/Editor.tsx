/** The grid in which a board or a goal is typed, or its tiles swapped. One cell at a time is a tab stop. */
import { useSignal } from "@preact/signals";
import type { TargetedKeyboardEvent } from "preact";
import { makeGoal } from "../../engine/library";
import { neighbour } from "../../model/board";
import { MAX_CELL_LENGTH } from "../../model/draft";
import { cellName } from "../../model/words";
import { draft, mending, reading, subject, swapCells, tool, typeCell } from "../../state/editor";
import { picture } from "../../state/picture";
import { goalReading, setup } from "../../state/setup";
import { type Look, mergeLook, slidingLook } from "../board/look";
import { useGestures } from "../board/pointer";
import { Tray } from "../board/Tray";
import { ARROW_KEYS } from "../keys";

/** These lead to the next cell, so that a board can be typed straight through. */
const ONWARD_KEYS = [" ", ",", "Enter"];

function currentLook(): Look {
  if (!goalReading.value) return mergeLook;
  return slidingLook(goalReading.value.board ?? makeGoal("blank-last", draft.value), picture.value);
}

function focusCell(from: HTMLElement, cell: number | null): void {
  if (cell !== null)
    from.parentElement?.querySelector<HTMLElement>(`:scope > :nth-child(${cell + 1})`)?.focus();
}

/** What a cell has under either tool. */
function useCellProps() {
  const focused = useSignal(0);
  const look = currentLook();
  const { values, faults } = reading.value;
  return (cell: number) => {
    const fault = faults.get(cell);
    const isTile = !fault && values[cell] > 0;
    return {
      class: isTile ? "face" : fault ? "face faulty" : "well",
      style: isTile ? look(values[cell]) : { "--digits": Math.max(2, draft.value.cells[cell].length) },
      title: fault,
      "data-suspect": (subject.value === "board" && mending.value?.includes(cell)) || undefined,
      tabIndex: cell === Math.min(focused.value, values.length - 1) ? 0 : -1,
      onFocusIn: () => (focused.value = cell),
      onKeyDown: (event: TargetedKeyboardEvent<HTMLElement>) => {
        const direction = ARROW_KEYS[event.key];
        const onward = tool.value === "type" && ONWARD_KEYS.includes(event.key);
        if (!direction && !onward) return;
        event.preventDefault();
        focusCell(event.currentTarget, direction ? neighbour(draft.value, cell, direction) : cell + 1);
      },
    };
  };
}

function TypingGrid() {
  const propsOf = useCellProps();
  // A phone's keyboard may send no key, only its text.
  const type = (cell: number, input: HTMLInputElement) => {
    const typed = input.value;
    input.value = typed.replace(/[\s,]/g, "");
    typeCell(cell, input.value);
    if (input.value !== typed) focusCell(input, cell + 1);
  };
  return (
    <Tray
      game={setup.value.game}
      shape={draft.value}
      role="group"
      aria-label={`Cells of the ${subject.value}`}
      data-tool="type"
    >
      {draft.value.cells.map((text, cell) => (
        <input
          key={cell}
          {...propsOf(cell)}
          aria-label={cellName(draft.value, cell)}
          aria-invalid={reading.value.faults.has(cell)}
          inputMode="numeric"
          enterKeyHint="next"
          autocomplete="off"
          maxLength={MAX_CELL_LENGTH}
          value={text}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => type(cell, event.currentTarget)}
        />
      ))}
    </Tray>
  );
}

function SwappingGrid() {
  const propsOf = useCellProps();
  const picked = useSignal<number | null>(null);
  const pick = (cell: number) => {
    if (picked.value !== null) swapCells(picked.value, cell);
    picked.value = picked.value === null ? cell : null;
  };
  const gestures = useGestures(draft.value, ({ from, to }) => {
    if (from !== to) picked.value = from;
    pick(to);
  });
  return (
    <Tray
      game={setup.value.game}
      shape={draft.value}
      role="group"
      aria-label={`Tiles of the ${subject.value}`}
      data-tool="swap"
      data-gestures
      {...gestures}
    >
      {draft.value.cells.map((text, cell) => (
        <button
          key={cell}
          type="button"
          {...propsOf(cell)}
          aria-label={`${cellName(draft.value, cell)}: ${text || "empty"}`}
          aria-pressed={picked.value === cell}
          // The grid captures the pointer, so only a key or a screen reader clicks here.
          onClick={(event) => event.detail === 0 && pick(cell)}
        >
          <span>{text}</span>
        </button>
      ))}
    </Tray>
  );
}

export function Editor() {
  const Grid = tool.value === "type" ? TypingGrid : SwappingGrid;
  return <Grid key={`${subject.value} ${draft.value.rows} ${draft.value.cols}`} />;
}
