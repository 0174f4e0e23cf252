/** What may truthfully be said to a player. */
import { type Best, meetsBound } from "./best";
import { directionsOf, meetsGoal } from "./board";
import type { Game } from "./game";
import { countOf } from "./words";

/** A search from the position after the moves `from`. Its `moves` begin with those. */
export interface Route extends Best {
  readonly from: string;
}

export interface Standing {
  readonly tone: "good" | "bad" | "plain";
  readonly title: string;
  readonly text: string;
  /** There is nothing more to play for. */
  readonly over: boolean;
}

/** A route says nothing about the positions before its search began, which were only the player's own moves.
 * While the player keeps to one, so do the hints, and so they never circle. */
export function routeAt(played: string, best: Best | null, searched: Route | null): Route | null {
  if (best?.fewest && best.moves.startsWith(played)) return { ...best, from: "" };
  return searched && played.startsWith(searched.from) && searched.moves.startsWith(played) ? searched : null;
}

function comparison(game: Game, played: string, best: Best | null): string {
  if (!best) return "The solver has no answer to compare it with.";
  if (game.compare(played, best.moves) < 0) return "That beats the best found.";
  const extra = game.stepsOf(played).length - game.stepsOf(best.moves).length;
  if (extra > 0) return `The best takes ${countOf(extra, "move")} fewer.`;
  return best.fewest ? "Nobody can do it in fewer." : "That equals the best found.";
}

function mergeSuccess(game: Game, played: string, best: Best, maxMoves: number | null): Standing {
  const limit = maxMoves === null ? "" : ` in ${countOf(maxMoves, "move")}`;
  const proved = meetsBound(game, { ...best, moves: played });
  const title = proved ? `No larger tile can be made${limit}` : `You made ${game.score(played)}`;
  if (game.score(played) === game.score("")) {
    const text = "The board has this tile from the start. You can still move.";
    return { tone: "plain", title: proved ? title : "No larger tile was found", text, over: true };
  }
  return { tone: "good", title, text: comparison(game, played, best), over: true };
}

function mergeStanding(
  game: Game,
  played: string,
  maxMoves: number | null,
  best: Best | null,
  route: Route | null,
): Standing | null {
  const [value, target] = [game.score(played), best && game.score(best.moves)];
  if (best && value >= game.score(best.moves)) return mergeSuccess(game, played, best, maxMoves);
  const ending = (title: string): Standing => {
    const text = `${value} is the most from here.${target ? ` The board can make ${target}: undo, or restart.` : ""}`;
    return { tone: "bad", title, text, over: true };
  };
  if (played.length === maxMoves) return ending("No moves are left");
  if (route?.bound === value || !directionsOf("UDLR").some((way) => game.push(played, way)))
    return ending("The game is over");
  if (!route || !target || route.bound >= target) return null;
  const text = `${game.score(route.moves)} can still be made. Undo to try again.`;
  return { tone: "bad", title: `${target} is out of reach`, text, over: false };
}

/** Null while the game is open. */
export function standingOf(
  game: Game,
  played: string,
  best: Best | null,
  route: Route | null,
): Standing | null {
  const { puzzle } = game;
  if (puzzle.game === "merge") return mergeStanding(game, played, puzzle.maxMoves, best, route);
  if (!meetsGoal(game.boardAfter(played), puzzle.goal)) return null;
  if (!played)
    return { tone: "plain", title: "This board is at its goal", text: "Shuffle it to play.", over: true };
  const title = `Solved in ${countOf(game.score(played), "move")}`;
  return { tone: "good", title, text: comparison(game, played, best), over: true };
}
