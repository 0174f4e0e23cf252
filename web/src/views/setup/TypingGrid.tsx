import type { TargetedClipboardEvent, TargetedKeyboardEvent } from "preact";
import { useRef } from "preact/hooks";
import { MAX_CELL_LENGTH } from "../../model/draft";
import { cellsPasted, isFinished, splitTyped } from "../../model/typing";
import { cellName } from "../../model/words";
import { draft, reading, subject, typeCells } from "../../state/editor";
import { setup } from "../../state/session";
import { pasteText } from "../../state/source";
import { Tray } from "../board/Tray";
import { focusCell, followArrow, useCellProps } from "./cells";

/** These lead to the next cell, so that a board can be typed straight through. */
const ONWARD_KEYS = [" ", ",", ";", "Enter"];

/** A space after a comma belongs to it; two spaces, or two commas, leave a cell between them. */
function sparedAfter(mark: string): string[] {
  return mark === " " || mark === "Enter" ? [] : [" ", "Enter"];
}

export function TypingGrid() {
  const propsOf = useCellProps();
  /** The marks that may still follow the last cell's text without passing over a cell: "5, 1" is two cells. */
  const spare = useRef<readonly string[]>([]);

  const goOn = (input: HTMLInputElement, cell: number, mark: string) => {
    if (!spare.current.includes(mark)) focusCell(input, cell + 1);
    spare.current = sparedAfter(mark);
  };

  // A phone's keyboard may send no key, only its text.
  const type = (input: HTMLInputElement, cell: number) => {
    const typed = input.value;
    const texts = splitTyped(typed);
    if (typed && (texts.every((text) => !text) || spare.current.includes(typed))) {
      input.value = draft.value.cells[cell];
      input.select();
      goOn(input, cell, typed[0]);
      return;
    }
    const ended = texts.length > 1 && !texts.at(-1);
    if (ended) texts.pop();
    typeCells(cell, texts);
    input.value = texts[0];
    const finished = ended || isFinished(setup.value.game, draft.value, texts[texts.length - 1]);
    const onward = cell + texts.length - Number(!finished);
    spare.current = [];
    if (onward === cell || onward >= draft.value.cells.length) return;
    focusCell(input, onward);
    spare.current = ended ? sparedAfter(typed.slice(-1)) : finished ? [...ONWARD_KEYS, "."] : [];
  };

  const press = (event: TargetedKeyboardEvent<HTMLInputElement>, cell: number) => {
    const { key, currentTarget: input } = event;
    const justArrived = spare.current.length > 0;
    if (ONWARD_KEYS.includes(key) || (key === "." && justArrived)) goOn(input, cell, key);
    else if (key === "Backspace" && cell > 0 && (!input.value || justArrived)) {
      focusCell(input, cell - 1);
      typeCells(cell - 1, [draft.value.cells[cell - 1].slice(0, -1)]);
    } else {
      followArrow(event, cell);
      return;
    }
    event.preventDefault();
  };

  const paste = (event: TargetedClipboardEvent<HTMLInputElement>, cell: number) => {
    const text = event.clipboardData?.getData("text") ?? "";
    const cells = cellsPasted(draft.value, text);
    event.preventDefault();
    if (cells) typeCells(cell, cells);
    else pasteText(text);
  };

  const focus = (input: HTMLInputElement) => {
    spare.current = [];
    input.select();
  };

  return (
    <Tray shape={draft.value} role="group" aria-label={`Cells of the ${subject.value}`} data-tool="type">
      {draft.value.cells.map((text, cell) => (
        <input
          key={cell}
          {...propsOf(cell)}
          aria-label={cellName(draft.value, cell)}
          aria-invalid={reading.value.faults.has(cell)}
          inputMode="decimal"
          enterKeyHint="next"
          autocomplete="off"
          maxLength={MAX_CELL_LENGTH}
          value={text}
          onFocus={(event) => focus(event.currentTarget)}
          onKeyDown={(event) => press(event, cell)}
          onInput={(event) => type(event.currentTarget, cell)}
          onPaste={(event) => paste(event, cell)}
        />
      ))}
    </Tray>
  );
}
