/** A board after some moves. When one move is added, it is shown being made. */
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Board, colOf, rowOf, rowsOf } from "../../model/board";
import type { Game, Instruction, Tile } from "../../model/game";
import { picture } from "../../state/picture";
import { ARROW_ICONS } from "../controls/Button";
import { type Look, mergeLook, slidingLook } from "./look";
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

function describe(board: Board): string {
  const rows = rowsOf(board, board.cells).map((row) => row.map((value) => value || "empty").join(", "));
  return `Board: ${rows.join("; ")}`;
}

function drawTile(tile: Tile, board: Board, look: Look, next: Props["next"]) {
  const direction = next?.tile === tile.id ? next.direction : undefined;
  const Arrow = direction && ARROW_ICONS[direction];
  const transform = `translate(${100 * colOf(board, tile.cell)}%, ${100 * rowOf(board, tile.cell)}%)`;
  return (
    <div key={tile.id} class="tile" style={{ transform }} data-going={direction}>
      <div class={tile.justMerged ? "face merged" : "face"} style={look(tile.value)}>
        <span>{tile.value}</span>
      </div>
      {Arrow && <Arrow />}
    </div>
  );
}

export function MovingBoard({ game, moves, frameMs, next, onGesture }: Props) {
  const { puzzle } = game;
  const { board } = puzzle;
  const look = useMemo(
    () => (puzzle.game === "slide" ? slidingLook(puzzle.goal, picture.value) : mergeLook),
    [puzzle, picture.value],
  );
  const gestures = useGestures(board, (gesture) => onGesture?.(gesture));
  // In a fixed order, because an element that is moved in the document loses its transition.
  const tiles = useFrame(game, moves, frameMs).toSorted((first, second) => first.id - second.id);
  return (
    <Tray
      game={puzzle.game}
      shape={board}
      role="img"
      aria-label={describe(game.boardAfter(moves))}
      style={{ "--frame": `${frameMs}ms` }}
      data-gestures={onGesture && ""}
      {...gestures}
    >
      {tiles.map((tile) => drawTile(tile, board, look, next))}
    </Tray>
  );
}
