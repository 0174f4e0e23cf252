import { Lightbulb, RotateCcw } from "lucide-preact";
import { restart, undo } from "../../model/actions";
import { meetsBound } from "../../model/best";
import { DIRECTION_WORDS, directionsOf } from "../../model/board";
import type { Game } from "../../model/game";
import { countOf, figure, told } from "../../model/words";
import { numbered } from "../../state/picture";
import { askForHint, click, type Hint, hint, locked, played, push, standing } from "../../state/play";
import { readings } from "../../state/puzzle";
import { running } from "../../state/search";
import { best, perform, work } from "../../state/session";
import { MovingBoard, StillBoard } from "../board/MovingBoard";
import { ARROW_ICONS, Button } from "../controls/Button";
import { KeyHelp, Notice, Section, Stage } from "../controls/Layout";
import { UndoButton } from "../controls/UndoButton";
import { useKeys } from "../keys";
import { inspectedPosition, ReviewSection } from "./Review";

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

function Tallies({ game }: { game: Game }) {
  const known = best.value;
  const tallyOf = (moves: string) =>
    game.puzzle.game === "slide"
      ? { number: figure(game.score(moves)), note: game.score(moves) === 1 ? "move" : "moves" }
      : { number: String(game.score(moves)), note: `in ${countOf(moves.length, "move")}` };
  const title = known?.fewest && meetsBound(game, known) ? "Best possible" : "Best found";
  const unknown = running.value ? { number: "…", note: "" } : { number: "–", note: "no answer" };
  return (
    <div class="tallies">
      <Tally title="You" {...tallyOf(played.value)} />
      <Tally title={title} {...(known ? tallyOf(known.moves) : unknown)} />
    </div>
  );
}

function hintText({ puzzle }: Game, given: Hint): string {
  if (given.kind !== "move") return given.kind === "thinking" ? "Thinking…" : given.reason;
  return `${told(given.instruction, numbered.value)}. ${figure(given.toGo)} to go${puzzle.game === "merge" ? `, for ${given.score}` : ""}.`;
}

function Message({ game }: { game: Game }) {
  const { puzzle } = game;
  const now = standing.value;
  if (inspectedPosition(game))
    return <Notice tone="hint">This is an earlier position. Touch the board to return.</Notice>;
  if (hint.value && !now?.over) return <Notice tone="hint">{hintText(game, hint.value)}</Notice>;
  if (now)
    return (
      <Notice tone={now.tone} title={now.title}>
        <p>{now.text}</p>
      </Notice>
    );
  if (puzzle.game === "slide")
    return <Notice tone="plain">Pick a tile in line with the blank, or swipe.</Notice>;
  const left =
    puzzle.maxMoves === null ? "" : ` ${countOf(puzzle.maxMoves - played.value.length, "move")} left.`;
  return <Notice tone="plain">Swipe, or pick the side to push toward.{left}</Notice>;
}

function PlayStage({ game }: { game: Game }) {
  const hinted = hint.value?.kind === "move" ? hint.value.instruction : null;
  const { moves, better: next } = inspectedPosition(game) ?? { moves: played.value, better: hinted };
  const last = work.value.turns.at(-1);
  return (
    <Stage label="Play">
      <MovingBoard
        game={game}
        moves={moves}
        frameMs={FRAME_MS}
        next={next}
        onGesture={({ from, direction }) => (direction ? push(direction) : click(from))}
      />
      <div class="row centred">
        {directionsOf("LUDR").map((direction) => (
          <Button
            key={direction}
            icon={ARROW_ICONS[direction]}
            label={`Move ${DIRECTION_WORDS[direction]}`}
            primary={next?.direction === direction}
            idle={locked.value || !game.push(played.value, direction)}
            onClick={() => push(direction)}
          />
        ))}
      </div>
      <p class="unseen" role="status">
        {last &&
          `Played: ${told(game.instructionFor(played.value.slice(0, -last.length), last), numbered.value)}`}
      </p>
      <KeyHelp keys={KEYS} />
    </Stage>
  );
}

export function PlayScreen({ game }: { game: Game }) {
  const { goal } = readings.value;
  useKeys({
    ArrowUp: () => push("U"),
    ArrowDown: () => push("D"),
    ArrowLeft: () => push("L"),
    ArrowRight: () => push("R"),
    z: () => perform(undo()),
    h: askForHint,
  });
  return (
    <>
      <PlayStage game={game} />
      <div class="panel">
        <section class="section">
          <Tallies game={game} />
          <div class="row large">
            <UndoButton />
            <Button icon={Lightbulb} idle={standing.value?.over} onClick={askForHint}>
              Hint
            </Button>
            <Button icon={RotateCcw} idle={!played.value} onClick={() => perform(restart())}>
              Restart
            </Button>
          </div>
          <Message game={game} />
        </section>
        <ReviewSection game={game} />
        {goal && (
          <Section title="Goal">
            <div class="preview">
              <StillBoard shape={game.puzzle.board} faces={goal.faces} />
            </div>
          </Section>
        )}
      </div>
    </>
  );
}
