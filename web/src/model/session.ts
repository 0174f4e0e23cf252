/** Everything that the user would be sorry to lose, as one value. Only the functions of actions.ts change it. */
import type { Best } from "./best";
import type { GameName } from "./board";
import type { Draft } from "./draft";
import type { Scan } from "./scan";
import type { Setup } from "./setup";
import type { Notation } from "./sliding";

export const SCREENS = ["setup", "solve", "steps", "play"] as const;
export type Screen = (typeof SCREENS)[number];

export interface Picture {
  /** Its key in the store of pictures. */
  readonly id: string;
  /** Width over height. */
  readonly aspect: number;
  /** Where each tile lies in it, if it shows a scrambled board and not the goal. */
  readonly tiles?: Draft;
}

/** What has been done on a puzzle, and means nothing for another. */
export interface Progress {
  readonly best: Best | null;
  /** A search has ended or was stopped, so none starts by itself. */
  readonly searched: boolean;
  /** The solution that the user has begun to follow. It stays, however much the search improves. */
  readonly followed: string | null;
  readonly step: number;
  /** What each turn of play added; a click may slide several tiles. */
  readonly turns: readonly string[];
}

export interface Work extends Progress {
  readonly setup: Setup;
  readonly picture: Picture | null;
  readonly scan?: Scan | null;
  readonly screen: Screen;
}

export interface Change {
  /** As in "Undo the shuffle". */
  readonly name: string;
  readonly work: Work;
}

export interface Timeline {
  readonly present: Work;
  /** In both, the nearest change is last. */
  readonly past: readonly Change[];
  readonly future: readonly Change[];
  /** Names a run of typing, which is undone as one. */
  readonly run: string | null;
}

/** A time limit, a fixed width, or neither: until the answer is proved. */
export interface Effort {
  readonly time?: number;
  readonly width?: number;
}

export interface Preferences {
  readonly effort: Effort;
  readonly notation: Notation;
  readonly speed: number;
  readonly showNumbers: boolean;
}

/** Each game has its own work and its own undo, so a visit to the other disturbs nothing. */
export interface Session extends Readonly<Record<GameName, Timeline>> {
  readonly game: GameName;
  readonly preferences: Preferences;
}

export const NO_PROGRESS: Progress = { best: null, searched: false, followed: null, step: 0, turns: [] };
export const FIRST_PREFERENCES: Preferences = {
  effort: { time: 5 },
  notation: "blank",
  speed: 1,
  showNumbers: true,
};

export function newSession(slide: Setup, merge: Setup): Session {
  const timelineOf = (setup: Setup): Timeline => {
    const present: Work = { ...NO_PROGRESS, setup, picture: null, screen: "setup" };
    return { present, past: [], future: [], run: null };
  };
  return {
    game: "slide",
    slide: timelineOf(slide),
    merge: timelineOf(merge),
    preferences: FIRST_PREFERENCES,
  };
}

export function workOf(session: Session): Work {
  return session[session.game].present;
}

/** The solution on screen. */
export function solutionOf({ followed, best }: Work): string {
  return followed ?? best?.moves ?? "";
}
