/** A set-up as the fragment of a link, which browsers send to no server. docs/web.md gives the format. */
import {
  type GameName,
  GOAL_NAMES,
  type GoalName,
  rowsOf,
  type Rule,
  RULES,
  sameShape,
  shapeFault,
} from "./board";
import { type Draft, MAX_CELL_LENGTH } from "./draft";

export interface Setup {
  readonly game: GameName;
  readonly board: Draft;
  /** Of the sliding puzzle. */
  readonly goal: GoalName | Draft;
  /** Of the merge game. */
  readonly rule: Rule;
  readonly maxMoves: number | null;
}

export const DEFAULTS = { goal: "blank-last", rule: "cascade", maxMoves: null } as const;
export const MAX_MOVE_LIMIT = 9999;
const MAX_FRAGMENT_LENGTH = 50_000;

/** A half-typed cell may hold anything; "?" keeps it a mistake without breaking the link. */
function writeGrid(draft: Draft): string {
  const cells = draft.cells.map((text) => text.replace(/[^\w.-]/g, "?") || "0");
  return rowsOf(draft, cells)
    .map((row) => row.join(","))
    .join("/");
}

function readGrid(game: GameName, name: string, text: string): Draft {
  const rows = text.split("/").map((row) => row.trim().split(/\s*,\s*|\s+/));
  const shape = { rows: rows.length, cols: rows[0].length };
  if (rows.some((row) => row.length !== shape.cols))
    throw new Error(`The rows of its ${name} differ in length.`);
  const fault = shapeFault(game, shape);
  if (fault) throw new Error(fault);
  const shorten = (cell: string) =>
    cell.length > MAX_CELL_LENGTH ? `${cell.slice(0, MAX_CELL_LENGTH - 1)}…` : cell;
  return { ...shape, cells: rows.flat().map((cell) => (cell === "0" ? "" : shorten(cell))) };
}

function readChoice<Choice extends string>(
  name: string,
  text: string | null,
  choices: readonly Choice[],
): Choice {
  const choice = text === null ? choices[0] : choices.find((known) => known === text);
  if (!choice) throw new Error(`Its ${name} must be one of: ${choices.join(", ")}.`);
  return choice;
}

function readGoal(text: string | null, board: Draft): Setup["goal"] {
  if (!text?.includes("/")) return readChoice("goal", text, GOAL_NAMES);
  const goal = readGrid("slide", "goal", text);
  if (!sameShape(goal, board)) throw new Error("Its goal and its board differ in size.");
  return goal;
}

function readMoveLimit(text: string | null): number | null {
  if (text === null) return null;
  if (/^\d+$/.test(text) && Number(text) <= MAX_MOVE_LIMIT) return Number(text);
  throw new Error(`Its max-moves must be a number from 0 to ${MAX_MOVE_LIMIT}.`);
}

export function writeAddress({ game, board, goal, rule, maxMoves }: Setup): string {
  if (game === "slide")
    return `#board=${writeGrid(board)}&goal=${typeof goal === "string" ? goal : writeGrid(goal)}`;
  return `#game=merge&board=${writeGrid(board)}&rule=${rule}${maxMoves === null ? "" : `&max-moves=${maxMoves}`}`;
}

/** Null if there is no fragment. Throws an Error that says what is wrong with a bad one. */
export function readAddress(fragment: string): Setup | null {
  if (fragment.length <= 1) return null;
  if (fragment.length > MAX_FRAGMENT_LENGTH) throw new Error("It is too long.");
  const fields = new URLSearchParams(fragment.slice(1));
  const game = readChoice("game", fields.get("game"), ["slide", "merge"] as const);
  const grid = fields.get("board");
  if (!grid) throw new Error("It holds no board.");
  const board = readGrid(game, "board", grid);
  if (game === "slide") return { ...DEFAULTS, game, board, goal: readGoal(fields.get("goal"), board) };
  const rule = readChoice("rule", fields.get("rule"), RULES);
  return { ...DEFAULTS, game, board, rule, maxMoves: readMoveLimit(fields.get("max-moves")) };
}
