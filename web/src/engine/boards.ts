/** Every board of a text, the faulty ones too. */
import type { BoardAndGoal, ReadOptions } from "tilesolve";
import type { Loaded } from "../model/actions";
import { draftOf } from "../model/draft";
import { salvage } from "../model/salvage";
import { causeOf, sentence } from "../model/words";
import { library, namedGoal } from "./library";

export interface Entry extends Loaded {
  readonly fault?: string;
}

export interface Entries {
  readonly entries: readonly Entry[];
  /** Text passed over, and choices between two readings. */
  readonly notes: readonly string[];
}

const MAX_BOARDS = 1000;
const MAX_FAULTS = 50;
const MAX_NOTES = 5;

/** A goal comes with a board only if the text gave one. */
function entryOf(problem: BoardAndGoal): Entry {
  const board = draftOf(problem.board);
  const goal = problem.goal.length ? draftOf(problem.goal) : undefined;
  return goal?.cells.join() === namedGoal("blank-last", board).cells.join() ? { board } : { board, goal };
}

function linesOf(bytes: Uint8Array): string[] {
  const encoding = { 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[0]] ?? "utf-8";
  return new TextDecoder(encoding).decode(bytes).split(/\r\n?|\n/);
}

/** The reader stops at a fault. It is started again after the faulty board, with the lines before it emptied so
 * that the rest keep their numbers. `options.goal` is tried only on text that cannot be read without it. */
export function readBoards(bytes: Uint8Array, { goal, ...options }: ReadOptions): Entries {
  const [entries, notes, lines]: [Entry[], string[], string[]] = [[], [], linesOf(bytes)];
  for (let faults = 0, done = 0; faults < MAX_FAULTS && entries.length < MAX_BOARDS; faults++) {
    const text = done ? lines.fill("", 0, done).join("\n") : bytes;
    const read = (more?: ReadOptions) =>
      library.read(text, { ...options, ...more, limit: MAX_BOARDS - entries.length });
    const plain = read();
    const reading =
      [plain, ...(plain.error && goal ? [read({ goal })] : [])].find(({ error }) => !error) ?? plain;
    entries.push(...reading.problems.map(entryOf));
    notes.push(
      ...reading.notes.map(({ line, message }) => sentence(line ? `line ${line}: ${message}` : message)),
    );
    if (!reading.error) break;
    const { draft, end } = salvage(lines, Math.max(done, (reading.error.line ?? 1) - 1));
    entries.push({ board: draft ?? undefined, fault: causeOf(reading.error) });
    done = end;
    if (!lines.slice(done).some((line) => /\d/.test(line))) break;
    if (faults === MAX_FAULTS - 1) notes.unshift(`Reading stopped after ${MAX_FAULTS} faults.`);
  }
  if (entries.length >= MAX_BOARDS) notes.unshift(`No more than ${MAX_BOARDS} boards are read.`);
  return { entries, notes: notes.slice(0, MAX_NOTES) };
}

/** A text that holds a board as well as its goal gives both. */
export function readGoal(bytes: Uint8Array, options: ReadOptions): Entries {
  const whole = readBoards(bytes, { ...options, goal: undefined });
  if (whole.entries.some(({ board, goal }) => board && goal)) return whole;
  try {
    return { entries: [{ goal: draftOf(library.readGoal(bytes, options)) }], notes: [] };
  } catch (error) {
    const lines = linesOf(bytes);
    const { draft } = salvage(
      lines,
      Math.max(
        0,
        lines.findIndex((line) => line.trim()),
      ),
    );
    return { entries: [{ goal: draft ?? undefined, fault: causeOf(error) }], notes: [] };
  }
}
