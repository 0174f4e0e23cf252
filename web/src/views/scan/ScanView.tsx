/** The picture, with the reading drawn over it and a handle on each corner of the board. */
import { useSignal } from "@preact/signals";
import type { TargetedKeyboardEvent, TargetedPointerEvent } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { correctScan } from "../../model/actions";
import { colOf, rowOf } from "../../model/board";
import { boardToPicture, facesFor, type Place, type Scan } from "../../model/scan";
import { cellName } from "../../model/words";
import { scanAgain } from "../../state/scan";
import { perform, setup } from "../../state/session";
import { ARROW_KEYS } from "../keys";

const CORNER_NAMES = ["Top left", "Top right", "Bottom right", "Bottom left"];
const KEY_STEPS = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0] };
/** Both in parts of the view. */
const KEY_STEP = 0.01;
const MARGIN = 0.09;

/** The part of the picture that is shown: where it starts and how long it is, across and down. */
type View = readonly (readonly [start: number, length: number])[];

function viewOf({ corners }: Scan, whole: boolean): View {
  return [0, 1].map((axis) => {
    const parts = corners.map((corner) => corner[axis]);
    const [least, most] = whole ? [0, 1] : [Math.min(...parts), Math.max(...parts)];
    const margin = whole ? 0 : MARGIN * (most - least);
    return [least - margin, most - least + 2 * margin];
  });
}

function placed(view: View, place: Place) {
  const [x, y] = view.map(([start, length], axis) => (100 * (place[axis] - start)) / length);
  return { left: `${x}%`, top: `${y}%` };
}

function Readings({ scan, view }: { scan: Scan; view: View }) {
  const { board, corners, doubtful } = scan;
  const [toPicture, faces] = [boardToPicture(corners), facesFor(setup.value)];
  return board.cells.map((face, cell) => (
    <select
      key={cell}
      class={doubtful.includes(cell) ? "doubtful" : undefined}
      style={placed(
        view,
        toPicture((colOf(board, cell) + 0.5) / board.cols, (rowOf(board, cell) + 0.5) / board.rows),
      )}
      aria-label={`${cellName(board, cell)}${doubtful.includes(cell) ? ", doubtful" : ""}`}
      value={face}
      onChange={(event) => perform(correctScan(cell, event.currentTarget.value))}
    >
      {faces.map((one) => (
        <option key={one} value={one}>
          {one || "–"}
        </option>
      ))}
    </select>
  ));
}

export function ScanView({ scan, whole }: { scan: Scan & { url: string }; whole: boolean }) {
  const frame = useRef<HTMLDivElement>(null);
  const moved = useSignal<readonly Place[] | null>(null);
  const dragging = useRef(false);
  useEffect(() => void (moved.value = null), [scan.corners]);
  const view = viewOf(scan, whole);
  const [[left, width], [top, height]] = view;
  const corners = moved.value ?? scan.corners;

  const drag = ({ clientX, clientY }: TargetedPointerEvent<HTMLElement>, nth: number) => {
    const box = frame.current?.getBoundingClientRect();
    if (!box || !dragging.current) return;
    const part = (pixels: number, size: number) => Math.min(Math.max(pixels / size, 0), 1);
    const [x, y] = [part(clientX - box.left, box.width), part(clientY - box.top, box.height)];
    moved.value = corners.with(nth, [left + x * width, top + y * height]);
  };
  const nudge = (event: TargetedKeyboardEvent<HTMLElement>, nth: number) => {
    const direction = ARROW_KEYS[event.key];
    if (!direction) return;
    event.preventDefault();
    const [[x, y], [across, down]] = [corners[nth], KEY_STEPS[direction]];
    moved.value = corners.with(nth, [x + across * KEY_STEP * width, y + down * KEY_STEP * height]);
  };
  const grab = (event: TargetedPointerEvent<HTMLElement>) => {
    dragging.current = true;
    event.currentTarget.setPointerCapture(event.pointerId);
  };
  const settle = () => {
    dragging.current = false;
    if (moved.value) scanAgain(scan, { corners: moved.value });
  };

  const [first, second] = scan.corners;
  const topSide = Math.hypot(second[0] - first[0], (second[1] - first[1]) / scan.aspect);
  const style = {
    "--aspect": (scan.aspect * width) / height,
    "--cell-part": topSide / width / scan.board.cols,
  };
  return (
    <div ref={frame} class="scan" style={style} role="group" aria-label="The picture and its reading">
      <svg viewBox={`${left} ${top} ${width} ${height}`} preserveAspectRatio="none" aria-hidden>
        <image href={scan.url} width={1} height={1} preserveAspectRatio="none" />
        <polygon points={corners.join(" ")} />
      </svg>
      {scan.found && !moved.value && <Readings scan={scan} view={view} />}
      {corners.map((corner, nth) => (
        <button
          key={nth}
          type="button"
          style={placed(view, corner)}
          aria-label={`${CORNER_NAMES[nth]} corner: drag it, or use the arrow keys and then Enter`}
          onPointerDown={grab}
          onPointerMove={(event) => drag(event, nth)}
          onPointerUp={settle}
          onPointerCancel={settle}
          onKeyDown={(event) => nudge(event, nth)}
          onClick={(event) => event.detail === 0 && settle()}
        />
      ))}
    </div>
  );
}
