/** The sliding puzzle. A move's letter is the way the blank goes, so its tile goes the opposite way. */
import {
  type Board,
  colOf,
  type Direction,
  directionsOf,
  neighbour,
  OPPOSITE,
  rowOf,
  type SlidingPuzzle,
  WALL,
} from "./board";
import type { Game, Instruction, Tile } from "./game";

export type Notation = "blank" | "tile" | "numbers";

/** A tile's id is the cell where it started. Gives the id on each cell after the moves, and each move's. */
function replay(board: Board, moves: string): { ids: number[]; moved: number[] } {
  const ids = [...board.cells.keys()];
  const step = { U: -board.cols, D: board.cols, L: -1, R: 1 };
  const blankId = board.cells.indexOf(0);
  let blank = blankId;
  const moved = directionsOf(moves).map((move) => {
    const id = (ids[blank] = ids[blank + step[move]]);
    blank += step[move];
    ids[blank] = blankId;
    return id;
  });
  return { ids, moved };
}

/** One word for each letter. */
export function spell({ board, faces }: SlidingPuzzle, moves: string, notation: Notation): string[] {
  if (notation === "numbers") return replay(board, moves).moved.map((id) => faces[id]);
  return directionsOf(moves).map((move) => (notation === "tile" ? OPPOSITE[move] : move));
}

/** On an open board of distinct tiles, any swap of two mends it. This finds the two cells whose swap brings
 * their tiles nearest to home. */
export function mendingSwap({ board, goal }: SlidingPuzzle): [number, number] {
  const homes = new Map(goal.cells.map((tile, cell) => [tile, cell]));
  const distance = (from: number, cell: number) => {
    const home = homes.get(board.cells[from]) ?? cell;
    return (
      Math.abs(rowOf(board, cell) - rowOf(board, home)) + Math.abs(colOf(board, cell) - colOf(board, home))
    );
  };
  const cells = [...board.cells.keys()].filter((cell) => board.cells[cell] > 0);
  let best = { gain: -Infinity, cells: [0, 0] as [number, number] };
  for (const [index, first] of cells.entries()) {
    for (const second of cells.slice(index + 1)) {
      const gain =
        distance(first, first) + distance(second, second) - distance(first, second) - distance(second, first);
      if (gain > best.gain) best = { gain, cells: [first, second] };
    }
  }
  return best.cells;
}

export class SlidingGame implements Game {
  constructor(readonly puzzle: SlidingPuzzle) {}

  boardAfter(moves: string): Board {
    const { board } = this.puzzle;
    return { ...board, cells: replay(board, moves).ids.map((id) => board.cells[id]) };
  }

  tilesAfter(moves: string): Tile[] {
    const { board, faces } = this.puzzle;
    return replay(board, moves).ids.flatMap((id, cell) =>
      board.cells[id] ? [{ id, face: faces[id], cell }] : [],
    );
  }

  framesOfLast(moves: string): Tile[][] {
    return [this.tilesAfter(moves)];
  }

  stepsOf(moves: string): string[] {
    return this.puzzle.metric === "multi" ? (moves.match(/(.)\1*/g) ?? []) : directionsOf(moves);
  }

  instructionFor(before: string, step: string): Instruction {
    const { board, faces } = this.puzzle;
    const id = replay(board, before + step).moved.at(-1) ?? 0;
    const tile = { id, face: faces[id], cell: replay(board, before).ids.indexOf(id) };
    return { direction: OPPOSITE[step[0] as Direction], tile, count: step.length };
  }

  push(moves: string, direction: Direction): string {
    const board = this.boardAfter(moves);
    const cell = neighbour(board, board.cells.indexOf(0), OPPOSITE[direction]);
    return cell === null ? "" : this.click(moves, cell);
  }

  /** A tile in line with the blank slides toward it, with the tiles between them. */
  click(moves: string, cell: number): string {
    const board = this.boardAfter(moves);
    const blank = board.cells.indexOf(0);
    const down = rowOf(board, cell) - rowOf(board, blank);
    const right = colOf(board, cell) - colOf(board, blank);
    if (down && right) return "";
    const count = Math.abs(down + right);
    for (let passed = 1; passed <= count; passed++)
      if (board.cells[blank + (passed * (cell - blank)) / count] === WALL) return "";
    return (down ? (down > 0 ? "D" : "U") : right > 0 ? "R" : "L").repeat(count);
  }

  puzzleAfter(moves: string): SlidingPuzzle {
    const faces = replay(this.puzzle.board, moves).ids.map((id) => this.puzzle.faces[id]);
    return { ...this.puzzle, board: this.boardAfter(moves), faces };
  }

  score(moves: string): number {
    return this.puzzle.metric === "multi" ? this.stepsOf(moves).length : moves.length;
  }

  compare(first: string, second: string): number {
    return this.score(first) - this.score(second);
  }
}
