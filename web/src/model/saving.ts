/** A session as text. Anything that is not a whole session of this version reads as none. */
import { type GameName, GOAL_NAMES, LABELS, METRICS, RULES, shapeFault } from "./board";
import type { Draft } from "./draft";
import { FIRST_PREFERENCES, SCREENS, type Session, type Timeline, type Work } from "./session";

const VERSION = 1;
/** A solution of a large board takes 20 KB, and the browser's store is small. */
const SAVED_UNDOS = 12;

export function writeSession(session: Session): string {
  const trimmed = ({ present, past, future }: Timeline): Timeline => ({
    present,
    past: past.slice(-SAVED_UNDOS),
    future: future.slice(-SAVED_UNDOS),
    run: null,
  });
  return JSON.stringify({
    version: VERSION,
    ...session,
    slide: trimmed(session.slide),
    merge: trimmed(session.merge),
  });
}

function isDraft(game: GameName, draft: Draft): boolean {
  const { rows, cols, cells } = draft;
  return (
    !shapeFault(game, draft) &&
    cells.length === rows * cols &&
    cells.every((text) => typeof text === "string")
  );
}

function isWork(game: GameName, { setup, scan, screen, best, followed, step, turns }: Work): boolean {
  const choices = [
    [setup.game, [game]],
    [screen, SCREENS],
    [setup.goal, [...GOAL_NAMES, "own"]],
    [setup.label, [...LABELS, null]],
    [setup.metric, METRICS],
    [setup.rule, RULES],
  ] as [unknown, readonly unknown[]][];
  return (
    choices.every(([value, allowed]) => allowed.includes(value)) &&
    [setup.board, setup.ownGoal ?? setup.board].every((draft) => isDraft(game, draft)) &&
    [best?.moves ?? "", followed ?? "", ...turns].every((moves) => /^[UDLR]*$/.test(moves)) &&
    (!scan || (scan.corners.length === 4 && Array.isArray(scan.doubtful))) &&
    step >= 0 &&
    step <= (followed ?? "").length
  );
}

export function readSession(text: string): Session | null {
  try {
    const { version, game, slide, merge, preferences } = JSON.parse(text) as Session & { version: unknown };
    const session = { game, slide, merge, preferences: { ...FIRST_PREFERENCES, ...preferences } };
    const isWhole = (name: GameName) => {
      const { present, past, future } = session[name];
      return isWork(name, present) && [...past, ...future].every(({ work }) => isWork(name, work));
    };
    return version === VERSION && ([game, "slide", "merge"] as const).every(isWhole) ? session : null;
  } catch {
    return null;
  }
}
