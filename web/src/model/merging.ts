/** The merge game, with the history of each merge kept so that a cascade can be shown a round at a time. */
import {
  type Board,
  colOf,
  type Direction,
  directionsOf,
  largestTile,
  type MergePuzzle,
  rowOf,
  rowsOf,
  type Rule,
  sameCells,
  type Shape,
} from "./board";
import { type Game, type Instruction, type Tile } from "./game";

/** A tile's face is its value. */
function tileOf(id: number, value: number, cell: number): Tile {
  return { id, face: String(value), cell };
}

/** A tile after a move, and the two piles that made it, if any. */
interface Pile {
  readonly id: number;
  readonly value: number;
  /** 0 for a tile that did not merge; otherwise one more than the later of its parts. */
  readonly round: number;
  readonly parts: readonly Pile[];
}

/** Each line's cells, from the wall outward. */
function linesToward(shape: Shape, direction: Direction): number[][] {
  const rows = rowsOf(shape, [...Array(shape.rows * shape.cols).keys()]);
  const lines = "LR".includes(direction) ? rows : rows[0].map((col) => rows.map((row) => row[col]));
  return "UL".includes(direction) ? lines : lines.map((line) => line.reverse());
}

function pileUp(tiles: readonly Tile[], rule: Rule): Pile[] {
  const piles: Pile[] = [];
  for (const { id, face } of tiles) {
    let top: Pile = { id, value: Number(face), round: 0, parts: [] };
    for (let under = piles.at(-1); under?.value === top.value; under = piles.at(-1)) {
      const round = Math.max(under.round, top.round) + 1;
      if (rule === "classic" && round > 1) break;
      piles.pop();
      top = { id: under.id, value: 2 * top.value, round, parts: [under, top] };
    }
    piles.push(top);
  }
  return piles;
}

function asOfRound(piles: readonly Pile[], round: number): Pile[] {
  return piles.flatMap((pile) => (pile.round <= round ? [pile] : asOfRound(pile.parts, round)));
}

/** The piles that a push leaves in a line, and the line's cells. */
interface PushedLine {
  readonly cells: readonly number[];
  readonly piles: readonly Pile[];
}

function pushLines(puzzle: MergePuzzle, tiles: readonly Tile[], direction: Direction): PushedLine[] {
  const byCell = new Map(tiles.map((tile) => [tile.cell, tile]));
  return linesToward(puzzle.board, direction).map((cells) => {
    const present = cells.map((cell) => byCell.get(cell)).filter((tile) => tile !== undefined);
    return { cells, piles: pileUp(present, puzzle.rule) };
  });
}

function settledTiles(lines: readonly PushedLine[]): Tile[] {
  return lines.flatMap(({ cells, piles }) =>
    piles.map(({ id, value }, place) => tileOf(id, value, cells[place])),
  );
}

/** Two frames for each round of merging: the pairs meet, then each becomes one tile. */
function framesOf(lines: readonly PushedLine[]): Tile[][] {
  const frame = (round: number, merged: boolean): Tile[] =>
    lines.flatMap(({ cells, piles }) =>
      asOfRound(piles, round).flatMap((pile, place) => {
        const due = pile.round === round;
        const shown = due && !merged ? pile.parts : [pile];
        return shown.map(({ id, value }) => ({
          ...tileOf(id, value, cells[place]),
          justMerged: due && merged,
        }));
      }),
    );
  const rounds = Math.max(0, ...lines.flatMap(({ piles }) => piles.map((pile) => pile.round)));
  if (rounds === 0) return [settledTiles(lines)];
  return Array.from({ length: 2 * rounds }, (_, index) => frame(1 + (index >> 1), index % 2 === 1));
}

export class MergeGame implements Game {
  /** The tiles after each prefix of the moves last asked about, since the next question is usually near. */
  private trail: { moves: string; positions: Tile[][] };
  private readonly scores = new Map<string, number>();

  constructor(readonly puzzle: MergePuzzle) {
    const tiles = puzzle.board.cells.flatMap((value, cell) => (value ? [tileOf(cell, value, cell)] : []));
    this.trail = { moves: "", positions: [tiles] };
  }

  boardAfter(moves: string): Board {
    const cells = this.puzzle.board.cells.map(() => 0);
    for (const tile of this.tilesAfter(moves)) cells[tile.cell] = Number(tile.face);
    return { ...this.puzzle.board, cells };
  }

  tilesAfter(moves: string): Tile[] {
    let shared = 0;
    while (shared < moves.length && moves[shared] === this.trail.moves[shared]) shared++;
    if (shared < moves.length) {
      const positions = this.trail.positions.slice(0, shared + 1);
      for (const move of directionsOf(moves.slice(shared))) {
        positions.push(settledTiles(pushLines(this.puzzle, positions[positions.length - 1], move)));
      }
      this.trail = { moves, positions };
    }
    return this.trail.positions[moves.length];
  }

  framesOfLast(moves: string): Tile[][] {
    return framesOf(
      pushLines(this.puzzle, this.tilesAfter(moves.slice(0, -1)), moves.slice(-1) as Direction),
    );
  }

  stepsOf(moves: string): string[] {
    return directionsOf(moves);
  }

  instructionFor(_before: string, step: string): Instruction {
    return { direction: step as Direction, tile: null, count: 0 };
  }

  push(moves: string, direction: Direction): string {
    if (moves.length === this.puzzle.maxMoves) return "";
    return sameCells(this.boardAfter(moves), this.boardAfter(moves + direction)) ? "" : direction;
  }

  /** Pushes toward the side that the cell is nearest to. Of several, the first that moves a tile is taken. */
  click(moves: string, cell: number): string {
    const { board } = this.puzzle;
    const down = (2 * rowOf(board, cell) + 1 - board.rows) * board.cols;
    const right = (2 * colOf(board, cell) + 1 - board.cols) * board.rows;
    const nearness = { L: -right, R: right, U: -down, D: down };
    const nearest = directionsOf("LRUD").filter(
      (side) => nearness[side] === Math.max(...Object.values(nearness)),
    );
    return nearest.find((side) => this.push(moves, side)) ?? "";
  }

  puzzleAfter(moves: string): MergePuzzle {
    const { maxMoves } = this.puzzle;
    const left = maxMoves === null ? null : maxMoves - moves.length;
    return { ...this.puzzle, board: this.boardAfter(moves), maxMoves: left };
  }

  score(moves: string): number {
    const score = this.scores.get(moves) ?? largestTile(this.boardAfter(moves));
    this.scores.set(moves, score);
    return score;
  }

  compare(first: string, second: string): number {
    return this.score(second) - this.score(first) || first.length - second.length;
  }
}
