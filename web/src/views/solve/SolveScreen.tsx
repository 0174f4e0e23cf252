import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Maximize2, Pause, Play } from "lucide-preact";
import { prefer } from "../../model/actions";
import type { Game } from "../../model/game";
import { figure, told } from "../../model/words";
import { enter } from "../../state/navigation";
import { numbered } from "../../state/picture";
import * as playback from "../../state/playback";
import { running } from "../../state/search";
import { perform, preferences, work } from "../../state/session";
import { MovingBoard } from "../board/MovingBoard";
import { Button } from "../controls/Button";
import { Select } from "../controls/Choice";
import { KeyHelp, Stage } from "../controls/Layout";
import { useKeys } from "../keys";
import { useReady } from "../ready";
import { EffortSection } from "./Effort";
import { MoveList } from "./MoveList";
import { BetterOffer, Result } from "./Result";

const SPEED_OPTIONS = playback.SPEEDS.map((factor) => [factor, `${factor}×`] as const);
const KEYS = [
  ["Space", "play"],
  ["ArrowLeft ArrowRight", "step"],
  ["Home End", "jump"],
] as const;

function Transport() {
  const position = playback.position.value;
  const { length } = playback.steps.value;
  const playing = playback.playing.value;
  return (
    <div class="transport">
      <input
        type="range"
        aria-label="Moves made"
        style={{ "--part": length ? position / length : 0 }}
        max={length}
        value={position}
        onInput={(event) => playback.seek(event.currentTarget.valueAsNumber)}
      />
      <p class="counter">
        {figure(position)} / {figure(length)}
      </p>
      <div class="row">
        <Button
          icon={ChevronFirst}
          label="To the start"
          idle={position === 0}
          onClick={() => playback.seek(0)}
        />
        <Button
          icon={ChevronLeft}
          label="Step back"
          idle={position === 0}
          onClick={() => playback.step(-1)}
        />
        <Button
          primary
          icon={playing ? Pause : Play}
          label={playing ? "Pause" : "Play back"}
          idle={length === 0}
          onClick={() => playback.toggle()}
        />
        <Button
          icon={ChevronRight}
          label="Step forward"
          idle={playback.atEnd.value}
          onClick={() => playback.step(1)}
        />
        <Button
          icon={ChevronLast}
          label="To the end"
          idle={playback.atEnd.value}
          onClick={() => playback.seek(length)}
        />
      </div>
      <Select
        label="Speed"
        options={SPEED_OPTIONS}
        value={preferences.value.speed}
        onChoose={(speed) => perform(prefer({ speed }))}
      />
    </div>
  );
}

function PlaybackStage({ game }: { game: Game }) {
  const playing = playback.playing.value;
  return (
    <Stage label="Playback">
      <MovingBoard
        game={game}
        moves={playback.made.value}
        frameMs={playback.FRAME_MS / (playing ? preferences.value.speed : 1)}
        next={playing || !work.value.followed ? null : playback.next.value}
      />
      <Transport />
      <KeyHelp keys={KEYS} />
    </Stage>
  );
}

/** It waits for the search to settle or the user to begin, so that it never changes while it is read. */
function NextStep() {
  const next = playback.next.value;
  const settled = work.value.followed !== null || !running.value;
  return (
    <div class="row spread next">
      <p role="status">
        {next && settled && !playback.playing.value && `Next: ${told(next, numbered.value)}`}
      </p>
      <Button icon={Maximize2} idle={!playback.solution.value} onClick={() => enter("steps")}>
        Follow step by step
      </Button>
    </div>
  );
}

export function SolveScreen({ game }: { game: Game }) {
  const ready = useReady(game.puzzle.board.cells.length);
  useKeys({
    " ": playback.toggle,
    ArrowLeft: () => playback.step(-1),
    ArrowRight: () => playback.step(1),
    Home: () => playback.seek(0),
    End: () => playback.seek(Infinity),
  });
  return (
    <>
      <PlaybackStage game={game} />
      <div class="panel">
        <Result game={game}>
          <NextStep />
          <BetterOffer game={game} />
        </Result>
        <EffortSection game={game} />
        {ready && <MoveList puzzle={game.puzzle} />}
      </div>
    </>
  );
}
