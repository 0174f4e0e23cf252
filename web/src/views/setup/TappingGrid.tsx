/** The grid under the tools that are not typing: swapping, walls and free cells. */
import { useSignal } from "@preact/signals";
import { cellName } from "../../model/words";
import { draft, subject, swapCells, toggleFree, toggleWall, tool } from "../../state/editor";
import { useGestures } from "../board/pointer";
import { Tray } from "../board/Tray";
import { followArrow, useCellProps } from "./cells";

export function TappingGrid() {
  const propsOf = useCellProps();
  const picked = useSignal<number | null>(null);
  const pick = (cell: number) => {
    if (picked.value !== null) swapCells(picked.value, cell);
    picked.value = picked.value === null ? cell : null;
  };
  const tap = tool.value === "wall" ? toggleWall : tool.value === "free" ? toggleFree : pick;
  // A finger that moves is scrolling, so only a mouse drags.
  const gestures = useGestures(draft.value, ({ from, to, direction, byMouse }) => {
    if (byMouse ? from === to : !direction) tap(from);
    else if (byMouse && tool.value === "swap") {
      picked.value = from;
      pick(to);
    }
  });
  return (
    <Tray
      shape={draft.value}
      role="group"
      aria-label={`Tiles of the ${subject.value}`}
      data-tool={tool.value}
      {...gestures}
    >
      {draft.value.cells.map((text, cell) => (
        <button
          key={cell}
          type="button"
          {...propsOf(cell)}
          aria-label={`${cellName(draft.value, cell)}: ${text || "empty"}`}
          aria-pressed={picked.value === cell}
          onKeyDown={(event) => followArrow(event, cell)}
          // The grid captures the pointer, so only a key or a screen reader clicks here.
          onClick={(event) => event.detail === 0 && tap(cell)}
        >
          <span>{text}</span>
        </button>
      ))}
    </Tray>
  );
}
