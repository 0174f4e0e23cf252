/** A board after some moves. When one move is added, it is shown being made. */
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { colOf, rowOf, rowsOf, type Shape } from "../../model/board";
import type { Game, Instruction, Tile } from "../../model/game";
import { FREE_FACE, isTile, WALL_FACE } from "../../model/draft";
import { ARROW_ICONS } from "../controls/Button";
import { useReady } from "../ready";
import { look } from "./look";
import { type Gesture, useGestures } from "./pointer";
import { Tray } from "./Tray";

interface Props {
  game: Game;
  moves: string;
  frameMs: number;
  /** The move to point out. */
  next?: Instruction | null;
  onGesture?: (gesture: Gesture) => void;
}

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

function useFrame(game: Game, moves: string, frameMs: number): Tile[] {
  const before = useRef(moves);
  const frames = useMemo(() => {
    const oneMore = moves !== "" && moves.slice(0, -1) === before.current;
    before.current = moves;
    return oneMore && !reducedMotion.matches ? game.framesOfLast(moves) : [game.tilesAfter(moves)];
  }, [game, moves]);
  const [reached, setReached] = useState({ frames, index: 0 });
  const index = reached.frames === frames ? reached.index : 0;
  useEffect(() => {
    if (index === frames.length - 1) return undefined;
    const timer = setTimeout(() => setReached({ frames, index: index + 1 }), frameMs);
    return () => clearTimeout(timer);
  }, [frames, index, frameMs]);
  return frames[index];
}

function describe(shape: Shape, tiles: readonly Tile[]): string {
  const faces = new Array<string>(shape.rows * shape.cols).fill("empty");
  for (const { face, cell } of tiles) faces[cell] = face === WALL_FACE ? "wall" : face;
  const rows = rowsOf(shape, faces).map((row) => row.join(", "));
  return `Board: ${rows.join("; ")}`;
}

/** The class of a cell that shows this. */
export function classOf(face: string): string {
  return face ? `face ${{ [WALL_FACE]: "wall", [FREE_FACE]: "free" }[face] ?? ""}` : "well";
}

function drawTile({ id, face, cell, justMerged }: Tile, shape: Shape, next: Props["next"]) {
  const direction = next?.tile?.id === id ? next.direction : undefined;
  const Arrow = direction && ARROW_ICONS[direction];
  const transform = `translate(${100 * colOf(shape, cell)}%, ${100 * rowOf(shape, cell)}%)`;
  return (
    <div key={id} class="tile" style={{ transform }} data-going={direction}>
      <div
        class={justMerged ? "face merged" : classOf(face)}
        style={isTile(face) ? look.value(face) : undefined}
      >
        <span>{face}</span>
      </div>
      {Arrow && <Arrow />}
    </div>
  );
}

export function StillBoard({ shape, faces }: { shape: Shape; faces: readonly string[] }) {
  const tiles = faces.flatMap((face, cell) => (face ? [{ id: cell, face, cell }] : []));
  return (
    <Tray shape={shape} role="img" aria-label={describe(shape, tiles)}>
      {tiles.map((tile) => drawTile(tile, shape, null))}
    </Tray>
  );
}

export function MovingBoard({ game, moves, frameMs, next, onGesture }: Props) {
  const { board } = game.puzzle;
  const gestures = useGestures(board, (gesture) => onGesture?.(gesture));
  const ready = useReady(board.cells.length);
  // In a fixed order, because an element that is moved in the document loses its transition.
  const tiles = useFrame(game, moves, frameMs).toSorted((first, second) => first.id - second.id);
  return (
    <Tray
      shape={board}
      role="img"
      aria-label={describe(board, game.tilesAfter(moves))}
      style={{ "--frame": `${frameMs}ms` }}
      data-gestures={onGesture && ""}
      {...(onGesture && gestures)}
    >
      {ready && tiles.map((tile) => drawTile(tile, board, next))}
    </Tray>
  );
}
