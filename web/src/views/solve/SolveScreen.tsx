import { useSignal } from "@preact/signals";
import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Maximize2, Pause, Play } from "lucide-preact";
import { figure } from "../../model/words";
import { FRAME_MS, type Playback, speed, SPEEDS } from "../../state/playback";
import type { Session } from "../../state/session";
import { MovingBoard } from "../board/MovingBoard";
import { Button } from "../controls/Button";
import { Select } from "../controls/Choice";
import { KeyHelp, Notice, Stage } from "../controls/Layout";
import { useKeys } from "../keys";
import { MoveList } from "./MoveList";
import { Result } from "./Result";
import { StepView } from "./StepView";

const SPEED_OPTIONS = SPEEDS.map((factor) => [factor, `${factor}×`] as const);
const KEYS = [
  ["Space", "play"],
  ["ArrowLeft ArrowRight", "step"],
  ["Home End", "jump"],
] as const;

function Transport({ playback }: { playback: Playback }) {
  const position = playback.position.value;
  const { length } = playback.moves.value;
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
        value={speed.value}
        onChoose={(chosen) => (speed.value = chosen)}
      />
    </div>
  );
}

function PlaybackStage({ game, playback }: Session) {
  const playing = playback.playing.value;
  return (
    <Stage label="Playback">
      <MovingBoard
        game={game}
        moves={playback.made.value}
        frameMs={playing ? FRAME_MS / speed.value : FRAME_MS}
      />
      <Transport playback={playback} />
      <p class="unseen" role="status">
        {!playing && playback.position.value > 0 && `Next: ${playback.next.value?.text ?? "nothing"}`}
      </p>
      {playback.outdated.value && (
        <Notice tone="hint">
          <div class="row spread">
            A better solution has been found.
            <Button onClick={() => playback.seek(0)}>Switch to it</Button>
          </div>
        </Notice>
      )}
      <KeyHelp keys={KEYS} />
    </Stage>
  );
}

function StepButton(session: Session) {
  const open = useSignal(false);
  const begin = () => {
    session.playback.pause();
    open.value = true;
  };
  return (
    <section class="section">
      <div class="row large">
        <Button icon={Maximize2} idle={!session.playback.moves.value} onClick={begin}>
          Follow step by step
        </Button>
      </div>
      {open.value && <StepView {...session} onClose={() => (open.value = false)} />}
    </section>
  );
}

export function SolveScreen(session: Session) {
  const { playback } = session;
  useKeys({
    " ": () => playback.toggle(),
    ArrowLeft: () => playback.step(-1),
    ArrowRight: () => playback.step(1),
    Home: () => playback.seek(0),
    End: () => playback.seek(Infinity),
  });
  return (
    <>
      <PlaybackStage {...session} />
      <div class="panel">
        <Result {...session} />
        <MoveList {...session} />
        <StepButton {...session} />
      </div>
    </>
  );
}
