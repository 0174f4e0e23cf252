/** The solution on screen, and what is proved about it. It is the one that is played back, listed and copied. */
import { BadgeCheck } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { follow } from "../../model/actions";
import { type Best, meetsBound } from "../../model/best";
import type { Game } from "../../model/game";
import { countOf, figure } from "../../model/words";
import { made, solution } from "../../state/playback";
import { activity, running, scores } from "../../state/search";
import { best, perform } from "../../state/session";
import { Button } from "../controls/Button";
import { Notice } from "../controls/Layout";

/** How many of the latest lengths are shown after the first. */
const TRAIL_LENGTH = 4;

interface ScoreProps {
  game: Game;
  shown: Best;
}

function Proved({ children }: { children: string }) {
  return (
    <span class="badge proved">
      <BadgeCheck aria-hidden />
      {children}
    </span>
  );
}

function SlidingScore({ game, shown }: ScoreProps) {
  const length = game.score(shown.moves);
  const longest = Math.max(length, scores.value.at(0) ?? 1);
  const trail = scores.value.map(figure);
  if (trail.length > TRAIL_LENGTH + 1) trail.splice(1, trail.length - TRAIL_LENGTH, "…");
  return (
    <>
      <div class="row spread">
        <p class="score">
          <strong>{figure(length)}</strong> {length === 1 ? "move" : "moves"}
        </p>
        {meetsBound(game, shown) ? (
          <Proved>Proved shortest</Proved>
        ) : (
          <span class="badge">At least {figure(shown.bound)}</span>
        )}
      </div>
      <div class="gauge" aria-hidden>
        <div class="found" style={{ width: `${(100 * length) / longest}%` }} />
        <div class="bound" style={{ width: `${(100 * shown.bound) / longest}%` }} />
      </div>
      {trail.length > 1 && <p class="aside trail">{trail.join(" › ")}</p>}
    </>
  );
}

function MergeScore({ game, shown }: ScoreProps) {
  const { puzzle } = game;
  const limit =
    puzzle.game === "merge" && puzzle.maxMoves !== null ? ` within ${countOf(puzzle.maxMoves, "move")}` : "";
  const largest = meetsBound(game, shown);
  return (
    <>
      <p class="score">
        <strong>{game.score(shown.moves)}</strong> in {countOf(shown.moves.length, "move")}
      </p>
      <div class="row">
        {largest ? (
          <Proved>{`Proved largest${limit}`}</Proved>
        ) : (
          <span class="badge">{`At most ${shown.bound} possible${limit}`}</span>
        )}
        {largest && shown.fewest && <Proved>Proved shortest</Proved>}
      </div>
    </>
  );
}

export function BetterOffer({ game }: { game: Game }) {
  const moves = best.value?.moves ?? "";
  if (game.compare(moves, solution.value) >= 0) return null;
  const score =
    game.puzzle.game === "slide"
      ? countOf(game.score(moves), "move")
      : `${game.score(moves)} in ${countOf(moves.length, "move")}`;
  return (
    <Notice tone="hint">
      <div class="row spread offer">
        <p>
          A better solution has been found: {score}
          {moves.startsWith(made.value) ? "." : ", from the starting board."}
        </p>
        <Button onClick={() => perform(follow(game, moves))}>Switch to it</Button>
      </div>
    </Notice>
  );
}

export function Result({ game, children }: { game: Game; children: ComponentChildren }) {
  const [known, moves, now] = [best.value, solution.value, activity.value];
  const Score = game.puzzle.game === "slide" ? SlidingScore : MergeScore;
  return (
    <section class="section" aria-label="Result">
      <div class="stack" role="status" aria-busy={running.value}>
        {known ? (
          <Score
            game={game}
            shown={{ ...known, moves, fewest: known.fewest && !game.compare(moves, known.moves) }}
          />
        ) : (
          <p class="score">
            <strong>…</strong>
          </p>
        )}
      </div>
      {now.kind === "failed" && <Notice tone="bad">{now.message}</Notice>}
      {children}
    </section>
  );
}
