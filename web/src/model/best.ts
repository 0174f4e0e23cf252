/** The best that is known about one puzzle. It only ever improves, over any number of searches. */
import type { Game } from "./game";

export interface Best {
  readonly moves: string;
  /** Proved: no solution is shorter than this; in the merge game, no tile is larger. */
  readonly bound: number;
  /** No fewer moves do as well. */
  readonly fewest: boolean;
}

export function meetsBound(game: Game, { moves, bound }: Best): boolean {
  return game.score(moves) === bound;
}

export function learned(game: Game, known: Best | null, news: Best): Best {
  const old = known ?? news;
  const sliding = game.puzzle.game === "slide";
  const order = game.compare(news.moves, old.moves);
  // Of two that are as good, the one on screen stays.
  const { moves } = order < 0 ? news : old;
  const bound = (sliding ? Math.max : Math.min)(old.bound, news.bound);
  const fewest = sliding
    ? game.score(moves) === bound
    : (order <= 0 && news.fewest) || (order >= 0 && old.fewest);
  return known?.moves === moves && known.bound === bound && known.fewest === fewest
    ? known
    : { moves, bound, fewest };
}
