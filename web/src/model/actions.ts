/** Every way in which a session changes. An action that throws anything away can be undone. */
import { writeAddress } from "./address";
import { type Best, learned } from "./best";
import type { GameName } from "./board";
import type { Draft } from "./draft";
import type { Game } from "./game";
import { corrected, type Scan } from "./scan";
import {
  type Change,
  NO_PROGRESS,
  type Picture,
  type Preferences,
  type Progress,
  type Screen,
  type Session,
  solutionOf,
  type Timeline,
  type Work,
  workOf,
} from "./session";
import type { Setup } from "./setup";

export type Action = (session: Session) => Session;

/** A board or a goal from outside the editor. A cell that was misread is a fault of its draft, and so is marked. */
export interface Loaded {
  readonly board?: Draft;
  readonly goal?: Draft;
}

const MAX_UNDOS = 100;
const RESTART = "the restart";

const onTimeline =
  (change: (timeline: Timeline) => Timeline): Action =>
  (session) => ({
    ...session,
    [session.game]: change(session[session.game]),
  });

/** A change that loses nothing. */
const advance = (change: (work: Work) => Partial<Work>) =>
  onTimeline((timeline) => {
    const present = { ...timeline.present, ...change(timeline.present) };
    return { ...timeline, present, run: present.screen === "setup" ? timeline.run : null };
  });

function undoable(
  name: string,
  change: (timeline: Timeline) => Partial<Work>,
  run: string | null = null,
): Action {
  return onTimeline((timeline) => {
    const { present, past } = timeline;
    const next = { ...present, ...change(timeline) };
    if (JSON.stringify(next) === JSON.stringify(present)) return timeline;
    const continues = run !== null && run === timeline.run;
    return {
      present: next,
      past: continues ? past : [...past, { name, work: present }].slice(-MAX_UNDOS),
      future: [],
      run,
    };
  });
}

/** A return to a puzzle, by whatever way, finds it as it was left. */
function withSetup({ present, past, future }: Timeline, setup: Setup): Partial<Work> {
  const address = writeAddress(setup);
  const works = [...future, ...past].map(({ work }) => work).concat(present);
  const { best, searched, followed, step, turns }: Progress =
    works.findLast((work) => writeAddress(work.setup) === address) ?? NO_PROGRESS;
  return { setup, best, searched, followed, step, turns };
}

export const editSetup = (name: string, change: Partial<Setup>, run?: string) =>
  undoable(name, (timeline) => withSetup(timeline, { ...timeline.present.setup, ...change }), run);

export function loadBoard({ board, goal }: Loaded, run?: string): Action {
  const change: Partial<Setup> = { ...(board && { board }), ...(goal && { goal: "own", ownGoal: goal }) };
  const load = (timeline: Timeline): Partial<Work> => ({
    ...withSetup(timeline, { ...timeline.present.setup, ...change }),
    screen: "setup",
  });
  return undoable(board ? "the new board" : "the new goal", load, run);
}

export const chooseGame =
  (game: GameName): Action =>
  (session) => ({ ...session, game });

/** A link to the puzzle that is open changes nothing, which is how a reload keeps everything. */
export const openLink =
  (setup: Setup): Action =>
  (session) => {
    const switched = chooseGame(setup.game)(session);
    const open = workOf(switched).setup;
    if (writeAddress(open) === writeAddress(setup)) return switched;
    const linked = { ...setup, ownGoal: setup.ownGoal ?? open.ownGoal };
    return undoable("the link", (timeline) => ({ ...withSetup(timeline, linked), screen: "setup" }))(
      switched,
    );
  };

export const choosePicture = (picture: Picture | null) =>
  undoable("the change of picture", () => ({ picture }));

/** Shows a picture with its reading. `picture` has the board's own tiles. */
export const showScan =
  (game: GameName, scan: Scan, goal: Partial<Setup>, picture?: Picture): Action =>
  (session) =>
    undoable("the reading of the picture", (timeline) => ({
      ...withSetup(timeline, { ...timeline.present.setup, ...goal, board: scan.board }),
      ...(picture && { picture }),
      scan,
      screen: "setup",
    }))(chooseGame(game)(session));

export const correctScan = (cell: number, face: string) =>
  undoable("the correction", (timeline) => {
    const { setup, picture, scan: read } = timeline.present;
    if (!read) return {};
    const scan = corrected(read, setup, cell, face);
    return {
      ...withSetup(timeline, { ...setup, board: scan.board }),
      picture: picture?.tiles ? { ...picture, tiles: scan.board } : picture,
      scan,
    };
  });

export const closeScan = () => undoable("the closing of the picture", () => ({ scan: null }));

export const prefer =
  (change: Partial<Preferences>): Action =>
  (session) => ({
    ...session,
    preferences: { ...session.preferences, ...change },
  });

/** A step that is being read must not change, so the step view holds its solution from the start. */
function held(work: Work): Partial<Work> {
  return {
    ...work,
    followed: work.followed ?? (work.screen === "steps" ? (work.best?.moves ?? null) : null),
  };
}

export const show = (screen: Screen) => advance((work) => held({ ...work, screen }));

export const learn = (game: Game, news: Best) =>
  advance((work) => held({ ...work, best: learned(game, work.best, news) }));

export const endSearch = () => advance(() => ({ searched: true }));

export const goToStep = (game: Game, step: number) =>
  advance((work) => {
    const moves = solutionOf(work);
    return work.best
      ? { followed: moves, step: Math.max(0, Math.min(step, game.stepsOf(moves).length)) }
      : {};
  });

/** Keeps the step if the new solution passes it. */
export const follow = (game: Game, moves: string) =>
  undoable("the switch of solution", ({ present }) => {
    const made = (solution: string) => game.stepsOf(solution).slice(0, present.step).join("");
    return { followed: moves, step: made(moves) === made(solutionOf(present)) ? present.step : 0 };
  });

export const takeTurn = (moves: string) => advance(({ turns }) => ({ turns: [...turns, moves] }));

export const restart = () => undoable(RESTART, () => ({ turns: [] }));

/** The last turn of play, or else the change that Undo would take back. In play that is only a restart. */
export function nextUndo(session: Session): string | null {
  const { present, past } = session[session.game];
  const name = past.at(-1)?.name ?? null;
  if (present.screen !== "play") return name;
  return present.turns.length ? "the move" : name === RESTART ? name : null;
}

/** Moves the nearest change of `from` to `to`. What was found about a puzzle meanwhile stays found. */
function travel(present: Work, from: readonly Change[], to: readonly Change[]) {
  const { name, work } = from[from.length - 1];
  const samePuzzle = writeAddress(work.setup) === writeAddress(present.setup);
  const reached = samePuzzle ? { ...work, best: present.best, searched: present.searched } : work;
  return [reached, from.slice(0, -1), [...to, { name, work: present }]] as const;
}

export const undo = (): Action => (session) => {
  const { screen, turns } = workOf(session);
  if (!nextUndo(session)) return session;
  if (screen === "play" && turns.length) return advance(() => ({ turns: turns.slice(0, -1) }))(session);
  return onTimeline((timeline) => {
    const [present, past, future] = travel(timeline.present, timeline.past, timeline.future);
    return { present, past, future, run: null };
  })(session);
};

export const redo = () =>
  onTimeline((timeline) => {
    if (!timeline.future.length) return timeline;
    const [present, future, past] = travel(timeline.present, timeline.future, timeline.past);
    return { present, past, future, run: null };
  });
