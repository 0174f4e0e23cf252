/** One move at a time, large enough to read with a real puzzle in one's hands. */
import { ChevronLeft, ChevronRight, PartyPopper, X } from "lucide-preact";
import type { Game } from "../../model/game";
import { briefly, figure, told } from "../../model/words";
import { enter } from "../../state/navigation";
import { numbered } from "../../state/picture";
import { FRAME_MS, instructionAt, made, next, position, step, steps } from "../../state/playback";
import { MovingBoard } from "../board/MovingBoard";
import { ARROW_ICONS, Button } from "../controls/Button";
import { UndoButton } from "../controls/UndoButton";
import { useKeys } from "../keys";
import { BetterOffer } from "./Result";

const MOVES_AHEAD = [1, 2, 3];

export function StepView({ game }: { game: Game }) {
  const close = () => enter("solve");
  // Here Space steps on even from a button, since a tap on Back leaves the focus there.
  useKeys(
    { " ": () => step(1), ArrowRight: () => step(1), ArrowLeft: () => step(-1), Escape: close },
    { overButtons: true },
  );
  const { length } = steps.value;
  const Icon = next.value ? ARROW_ICONS[next.value.direction] : PartyPopper;
  const ahead = MOVES_AHEAD.flatMap((count) => instructionAt(position.value + count) ?? []);
  return (
    <section class="stage steps" aria-label="Step by step" tabIndex={-1}>
      <div class="row spread top">
        <h1>
          {next.value
            ? `Move ${figure(position.value + 1)} of ${figure(length)}`
            : `All ${figure(length)} made`}
        </h1>
        <progress aria-label="Moves made" value={position.value} max={length} />
        <UndoButton iconOnly />
        <Button icon={X} label="Close" onClick={close} />
      </div>
      <MovingBoard game={game} moves={made.value} frameMs={FRAME_MS} next={next.value} />
      <div class="telling">
        <BetterOffer game={game} />
        <p class="instruction" role="status">
          <Icon aria-hidden />
          {next.value ? told(next.value, numbered.value) : "Done"}
        </p>
        <p class="ahead">
          {ahead.length > 0 && `then ${ahead.map((one) => briefly(one, numbered.value)).join(", ")}`}
        </p>
        <div class="row large">
          <Button icon={ChevronLeft} idle={position.value === 0} onClick={() => step(-1)}>
            Back
          </Button>
          <Button primary icon={ChevronRight} idle={!next.value} onClick={() => step(1)}>
            Next
          </Button>
        </div>
      </div>
    </section>
  );
}
