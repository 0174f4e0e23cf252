/** The sliding puzzle. A move's letter is the way the blank goes, so its tile goes the opposite way. */
import {
  type Board,
  colOf,
  type Direction,
  DIRECTION_WORDS,
  directionsOf,
  neighbour,
  OPPOSITE,
  placesOf,
  rowOf,
  type SlidingPuzzle,
} from "./board";
import { type Game, type Instruction, type Tile, tilesOf } from "./game";

export type Notation = "blank" | "tile" | "numbers";

function replay(board: Board, moves: string): { end: Board; moved: number[] } {
  const cells = [...board.cells];
  const step = { U: -board.cols, D: board.cols, L: -1, R: 1 };
  let blank = cells.indexOf(0);
  const moved = directionsOf(moves).map((move) => {
    const tile = cells[blank + step[move]];
    cells[blank] = tile;
    blank += step[move];
    cells[blank] = 0;
    return tile;
  });
  return { end: { ...board, cells }, moved };
}

/** One word for each move. */
export function spell(board: Board, moves: string, notation: Notation): string[] {
  if (notation === "numbers") return replay(board, moves).moved.map(String);
  return directionsOf(moves).map((move) => (notation === "tile" ? OPPOSITE[move] : move));
}

/** Any swap of two tiles mends an unsolvable board. This finds the two cells whose swap brings their tiles
 * nearest to home, which is the likeliest slip. */
export function mendingSwap({ board, goal }: SlidingPuzzle): [number, number] {
  const homes = placesOf(goal);
  const distance = (tile: number, cell: number) =>
    Math.abs(rowOf(board, cell) - rowOf(board, homes[tile])) +
    Math.abs(colOf(board, cell) - colOf(board, homes[tile]));
  const tiles = tilesOf(board, (value) => value);
  let best = { gain: -Infinity, cells: [0, 0] as [number, number] };
  for (const [index, first] of tiles.entries()) {
    for (const second of tiles.slice(index + 1)) {
      const before = distance(first.value, first.cell) + distance(second.value, second.cell);
      const after = distance(first.value, second.cell) + distance(second.value, first.cell);
      if (before - after > best.gain) best = { gain: before - after, cells: [first.cell, second.cell] };
    }
  }
  return best.cells;
}

export class SlidingGame implements Game {
  constructor(readonly puzzle: SlidingPuzzle) {}

  boardAfter(moves: string): Board {
    return replay(this.puzzle.board, moves).end;
  }

  tilesAfter(moves: string): Tile[] {
    return tilesOf(this.boardAfter(moves), (value) => value);
  }

  framesOfLast(moves: string): Tile[][] {
    return [this.tilesAfter(moves)];
  }

  instructionAt(moves: string, index: number): Instruction {
    const tile = replay(this.puzzle.board, moves.slice(0, index + 1)).moved[index];
    const direction = OPPOSITE[moves[index] as Direction];
    return { text: `Slide ${tile} ${DIRECTION_WORDS[direction]}`, direction, tile };
  }

  push(moves: string, direction: Direction): string {
    const board = this.boardAfter(moves);
    return neighbour(board, board.cells.indexOf(0), OPPOSITE[direction]) === null ? "" : OPPOSITE[direction];
  }

  /** A tile in line with the blank slides toward it, with the tiles between them. */
  click(moves: string, cell: number): string {
    const board = this.boardAfter(moves);
    const blank = board.cells.indexOf(0);
    const down = rowOf(board, cell) - rowOf(board, blank);
    const right = colOf(board, cell) - colOf(board, blank);
    if (down && right) return "";
    return down
      ? (down > 0 ? "D" : "U").repeat(Math.abs(down))
      : (right > 0 ? "R" : "L").repeat(Math.abs(right));
  }

  puzzleAfter(moves: string): SlidingPuzzle {
    return { ...this.puzzle, board: this.boardAfter(moves) };
  }

  score(moves: string): number {
    return moves.length;
  }

  compare(first: string, second: string): number {
    return first.length - second.length;
  }
}
