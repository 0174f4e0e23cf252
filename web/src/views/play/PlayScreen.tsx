import { Lightbulb, RotateCcw, Undo2 } from "lucide-preact";
import { useMemo } from "preact/hooks";
import { DIRECTION_WORDS, directionsOf, type SlidingPuzzle } from "../../model/board";
import { SlidingGame } from "../../model/sliding";
import { countOf, figure } from "../../model/words";
import type { Hint } from "../../state/play";
import type { Session } from "../../state/session";
import { MovingBoard } from "../board/MovingBoard";
import type { Gesture } from "../board/pointer";
import { ARROW_ICONS, Button } from "../controls/Button";
import { KeyHelp, Notice, Section, Stage } from "../controls/Layout";
import { useKeys } from "../keys";

/** Quicker than playback, to keep up with the keys. */
const FRAME_MS = 120;
const KEYS = [
  ["ArrowLeft ArrowUp ArrowDown ArrowRight", "move"],
  ["Z", "undo"],
  ["H", "hint"],
] as const;

function Tally({ title, number, note }: { title: string; number: string; note: string }) {
  return (
    <div class="tally" role="group" aria-label={title}>
      <h2>{title}</h2>
      <p class="score">
        <strong>{number}</strong>
      </p>
      <p class="aside">{note}</p>
    </div>
  );
}

function Tallies({ game, search, play }: Session) {
  const best = search.best.value;
  const tallyOf = (moves: string) =>
    game.puzzle.game === "slide"
      ? { number: figure(moves.length), note: moves.length === 1 ? "move" : "moves" }
      : { number: String(game.score(moves)), note: `in ${countOf(moves.length, "move")}` };
  const title = best?.optimal && best.fewest ? "Best possible" : "Best found";
  return (
    <div class="tallies">
      <Tally title="You" {...tallyOf(play.moves.value)} />
      {best ? <Tally title={title} {...tallyOf(best.moves)} /> : <Tally title={title} number="…" note="" />}
    </div>
  );
}

function Victory({ game, search, play }: Session) {
  const { length } = play.moves.value;
  const extra = length - (search.best.value?.moves.length ?? length);
  const title =
    game.puzzle.game === "slide" ? `Solved in ${countOf(length, "move")}` : "No larger tile can be made";
  const equal = search.best.value?.fewest ? "Nobody can do it in fewer." : "That equals the best found.";
  return (
    <Notice tone="good" title={title}>
      <p>
        {extra > 0
          ? `The best takes ${countOf(extra, "move")} fewer.`
          : extra < 0
            ? "That beats the best found."
            : equal}
      </p>
    </Notice>
  );
}

function hintText(hint: Hint): string {
  if (hint.kind === "thinking") return "Thinking…";
  return hint.kind === "move" ? `${hint.instruction.text}.` : hint.reason;
}

function Message(session: Session) {
  const { game, play } = session;
  const { puzzle } = game;
  if (play.won.value) return <Victory {...session} />;
  if (play.hint.value) return <Notice tone="hint">{hintText(play.hint.value)}</Notice>;
  if (puzzle.game === "slide")
    return <Notice tone="plain">Click a tile in line with the blank, or swipe.</Notice>;
  const left =
    puzzle.maxMoves === null ? "" : ` ${countOf(puzzle.maxMoves - play.moves.value.length, "move")} left.`;
  return <Notice tone="plain">Swipe, or click the side to push toward.{left}</Notice>;
}

function GoalPreview({ puzzle }: { puzzle: SlidingPuzzle }) {
  const solved = useMemo(() => new SlidingGame({ ...puzzle, board: puzzle.goal }), [puzzle]);
  return (
    <Section title="Goal">
      <div class="preview">
        <MovingBoard game={solved} moves="" frameMs={0} />
      </div>
    </Section>
  );
}

export function PlayScreen(session: Session) {
  const { game, play } = session;
  const moves = play.moves.value;
  const hinted = play.hint.value?.kind === "move" ? play.hint.value.instruction : null;
  const follow = ({ from, direction }: Gesture) => (direction ? play.push(direction) : play.click(from));
  useKeys({
    ArrowUp: () => play.push("U"),
    ArrowDown: () => play.push("D"),
    ArrowLeft: () => play.push("L"),
    ArrowRight: () => play.push("R"),
    z: () => play.undo(),
    h: () => play.askForHint(),
  });
  return (
    <>
      <Stage label="Play">
        <MovingBoard game={game} moves={moves} frameMs={FRAME_MS} next={hinted} onGesture={follow} />
        <div class="row centred">
          {directionsOf("LUDR").map((direction) => (
            <Button
              key={direction}
              icon={ARROW_ICONS[direction]}
              label={`Move ${DIRECTION_WORDS[direction]}`}
              primary={hinted?.direction === direction}
              idle={play.won.value || !game.push(moves, direction)}
              onClick={() => play.push(direction)}
            />
          ))}
        </div>
        <p class="unseen" role="status">
          {moves && `Move ${moves.length}: ${game.instructionAt(moves, moves.length - 1).text}`}
        </p>
        <KeyHelp keys={KEYS} />
      </Stage>
      <div class="panel">
        <section class="section">
          <Tallies {...session} />
          <div class="row large">
            <Button icon={Undo2} idle={!moves} onClick={() => play.undo()}>
              Undo
            </Button>
            <Button icon={Lightbulb} idle={play.won.value} onClick={() => play.askForHint()}>
              Hint
            </Button>
            <Button icon={RotateCcw} idle={!moves} onClick={() => play.restart()}>
              Restart
            </Button>
          </div>
          <Message {...session} />
        </section>
        {game.puzzle.game === "slide" && <GoalPreview puzzle={game.puzzle} />}
      </div>
    </>
  );
}
