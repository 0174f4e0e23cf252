/** One move at a time, large enough to read with a real puzzle in one's hands. */
import { ChevronLeft, ChevronRight, PartyPopper, X } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { figure } from "../../model/words";
import { FRAME_MS } from "../../state/playback";
import type { Session } from "../../state/session";
import { MovingBoard } from "../board/MovingBoard";
import { ARROW_ICONS, Button } from "../controls/Button";

const MOVES_AHEAD = 3;

export function StepView({ game, playback, onClose }: Session & { onClose: () => void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>(".primary")?.focus();
  }, []);
  const moves = playback.moves.value;
  const position = playback.position.value;
  const next = playback.next.value;
  const Icon = next ? ARROW_ICONS[next.direction] : PartyPopper;
  const ahead = Array.from({ length: MOVES_AHEAD }, (_, index) => position + 1 + index)
    .filter((index) => index < moves.length)
    .map((index) => game.instructionAt(moves, index).text.replace(/^\w+ /, ""));
  return (
    <dialog ref={dialog} class="steps" aria-label="Step by step" onClose={onClose}>
      <div class="row spread top">
        <p>
          {next
            ? `Move ${figure(position + 1)} of ${figure(moves.length)}`
            : `All ${figure(moves.length)} made`}
        </p>
        <progress aria-label="Moves made" value={position} max={moves.length} />
        <Button icon={X} label="Close" onClick={() => dialog.current?.close()} />
      </div>
      <MovingBoard game={game} moves={playback.made.value} frameMs={FRAME_MS} next={next} />
      <div class="telling">
        <p class="instruction" role="status">
          <Icon aria-hidden />
          {next?.text ?? "Done"}
        </p>
        <p class="ahead">{ahead.length > 0 && `then ${ahead.join(", ")}`}</p>
        <div class="row large">
          <Button icon={ChevronLeft} idle={position === 0} onClick={() => playback.step(-1)}>
            Back
          </Button>
          <Button primary icon={ChevronRight} idle={!next} onClick={() => playback.step(1)}>
            Next
          </Button>
        </div>
      </div>
    </dialog>
  );
}
