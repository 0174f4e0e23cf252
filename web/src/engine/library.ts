/** The library's instant functions, on the page's own thread. Searches go to a worker: see searcher.ts. */
import wasmUrl from "@wasm/tilesolve.wasm?url";
import { type Board, type GameName, GOAL_NAMES, type GoalName, type Shape } from "../model/board";
import { causeOf, sentence } from "../model/words";
import { fetchBytes } from "./download";
import { Call, instantiate, withLine } from "./wasm";

// Not compiled as it streams, which fails on a server that does not know the file's type.
export const compiled = await WebAssembly.compile(await fetchBytes(wasmUrl));
const wasm = await instantiate(compiled);

const passSeed = (call: Call) => call.pass(crypto.getRandomValues(new BigUint64Array(1)));

export function makeGoal(name: GoalName, { rows, cols }: Shape): Board {
  return Call.run(wasm, (call) =>
    call.fetchBoard({ rows, cols }, (cells, error) =>
      wasm._tilesolve_make_goal(GOAL_NAMES.indexOf(name), rows, cols, cells, error),
    ),
  );
}

export function isSolvable(board: Board, goal: Board): boolean {
  return Call.run(wasm, (call) => {
    const solvable = call.allocate(1);
    call.check((error) =>
      wasm._tilesolve_is_solvable(call.passBoard(board), call.passBoard(goal), solvable, error),
    );
    return call.boolAt(solvable);
  });
}

export function shuffleSliding(goal: Board): Board {
  return Call.run(wasm, (call) =>
    call.fetchBoard(goal, (cells, error) =>
      wasm._tilesolve_shuffle(call.passBoard(goal), passSeed(call), cells, error),
    ),
  );
}

export function shuffleMerge({ rows, cols }: Shape): Board {
  return Call.run(wasm, (call) =>
    call.fetchBoard({ rows, cols }, (cells, error) =>
      wasm._tilesolve_merge_shuffle(rows, cols, passSeed(call), cells, error),
    ),
  );
}

/** The names that the command's --format takes, "auto" first. */
export function formatNames(): string[] {
  const names: string[] = [];
  for (let name; (name = wasm._tilesolve_format_name(names.length));) names.push(wasm.UTF8ToString(name));
  return names;
}

export interface ReadOptions {
  /** An index into formatNames(). */
  readonly format: number;
  readonly size: Shape | null;
}

export interface BoardsRead {
  readonly boards: readonly Board[];
  /** Text passed over, and choices between two readings. */
  readonly notes: readonly string[];
  /** What ended the reading early. The boards before it stand. */
  readonly fault: string | null;
}

const MAX_BOARDS = 1000;
const MAX_NOTES = 5;

export function readBoards(game: GameName, text: Uint8Array, { format, size }: ReadOptions): BoardsRead {
  return Call.run(wasm, (call) => {
    const boards: Board[] = [];
    const notes: string[] = [];
    const note = call.passFunction("vjii", (line: bigint, message: number) => {
      if (notes.length < MAX_NOTES) notes.push(sentence(withLine(Number(line), wasm.UTF8ToString(message))));
    });
    const reader = call.own(
      wasm._tilesolve_reader_from_text(Number(game === "merge"), call.pass(text), text.length),
      (object) => wasm._tilesolve_reader_free(object),
    );
    wasm._tilesolve_reader_set_format(reader, format);
    wasm._tilesolve_reader_set_size(reader, size?.rows ?? 0, size?.cols ?? 0);
    wasm._tilesolve_reader_set_notes(reader, note, 0);
    const next = () => call.fetchPointer((out, error) => wasm._tilesolve_read_board(reader, out, error));
    try {
      for (let board = next(); board; board = next()) {
        if (boards.length === MAX_BOARDS) throw new Error(`only the first ${MAX_BOARDS} boards were read`);
        boards.push(call.boardAt(board));
      }
      return { boards, notes, fault: null };
    } catch (error) {
      return { boards, notes, fault: causeOf(error) };
    }
  });
}
