/** A set-up as the fragment of a link, which browsers send to no server. docs/web.md gives the format. */
import { type GameName, GOAL_NAMES, LABELS, METRICS, rowsOf, RULES, sameShape, shapeFault } from "./board";
import { type Draft, draftOf } from "./draft";
import { DEFAULTS, goalInUse, type Setup } from "./setup";

export const MAX_MOVE_LIMIT = 9999;
const MAX_FRAGMENT_LENGTH = 50_000;

/** A half-typed cell may hold anything; "!" keeps it a mistake without breaking the link. */
function writeGrid(draft: Draft): string {
  const cells = draft.cells.map((text) => text.replace(/[^\p{L}\p{N}\p{S}_.?-]|[+<>]/gu, "!") || "0");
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
  return draftOf(rows);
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

function readGoal(text: string | null, board: Draft): Pick<Setup, "goal" | "ownGoal"> {
  if (!text?.includes("/")) return { goal: readChoice("goal", text, GOAL_NAMES), ownGoal: null };
  const goal = readGrid("slide", "goal", text);
  if (!sameShape(goal, board)) throw new Error("Its goal and its board differ in size.");
  return { goal: "own", ownGoal: goal };
}

function readMoveLimit(text: string | null): number | null {
  if (text === null) return null;
  if (/^\d+$/.test(text) && Number(text) <= MAX_MOVE_LIMIT) return Number(text);
  throw new Error(`Its max-moves must be a number from 0 to ${MAX_MOVE_LIMIT}.`);
}

export function writeAddress(setup: Setup): string {
  const { game, label, metric, rule, maxMoves } = setup;
  const [board, goal] = [writeGrid(setup.board), goalInUse(setup)];
  const fields =
    game === "slide"
      ? {
          board,
          goal: typeof goal === "string" ? goal : writeGrid(goal),
          label,
          metric: metric === "single" ? null : metric,
        }
      : { game, board, rule, "max-moves": maxMoves };
  return `#${Object.entries(fields)
    .flatMap(([name, value]) => (value === null ? [] : `${name}=${value as string}`))
    .join("&")}`;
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
  if (game === "slide") {
    const label = fields.has("label") ? readChoice("label", fields.get("label"), LABELS) : null;
    const metric = readChoice("metric", fields.get("metric"), METRICS);
    return { ...DEFAULTS, game, board, ...readGoal(fields.get("goal"), board), label, metric };
  }
  const rule = readChoice("rule", fields.get("rule"), RULES);
  return { ...DEFAULTS, game, board, rule, maxMoves: readMoveLimit(fields.get("max-moves")) };
}
