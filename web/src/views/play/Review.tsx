/** A played game's timeline, with its costly moves marked. Choosing one shows the position before it. */
import { SearchCheck } from "lucide-preact";
import type { Loss } from "tilesolve";
import type { Reviewed } from "../../engine/searches";
import type { Game, Instruction } from "../../model/game";
import { countOf, figure, told } from "../../model/words";
import { numbered } from "../../state/picture";
import { askForReview, inspected, played, review } from "../../state/play";
import { Button } from "../controls/Button";
import { Notice, Section } from "../controls/Layout";

/** The position before the move that is being looked at, and the better move from there. */
export function inspectedPosition(game: Game): { moves: string; better: Instruction | null } | null {
  if (review.value?.kind !== "done" || inspected.value === null) return null;
  const { offset, better } = review.value.lost[inspected.value];
  const moves = played.value.slice(0, offset);
  return { moves, better: better ? game.instructionFor(moves, better) : null };
}

function explain(game: Game, { offset, played: step, better, cost, proved }: Loss): string {
  const tell = (moves: string) =>
    told(game.instructionFor(played.value.slice(0, offset), moves), numbered.value);
  const price = game.puzzle.game === "slide" ? countOf(cost, "move") : `${figure(cost)} of the largest tile`;
  return `${tell(step)} ${proved ? "cost" : "seems to have cost"} ${price}. Better: ${better ? tell(better) : "to stop"}.`;
}

function summary({ lost, proved, unreviewed }: Reviewed): string {
  const found = lost.length
    ? `${countOf(lost.length, "costly move")}${proved ? "" : " found"}.`
    : proved
      ? "No move cost anything."
      : "No costly move was found.";
  return unreviewed ? `${found} Time ran out for the first ${countOf(unreviewed, "move")}.` : found;
}

function Timeline({ game, reviewed }: { game: Game; reviewed: Reviewed }) {
  const { length } = game.stepsOf(played.value);
  const toggle = (index: number) => (inspected.value = inspected.value === index ? null : index);
  return (
    <>
      <p role="status">{summary(reviewed)}</p>
      <div class="timeline" role="img" aria-label={`Timeline of ${countOf(length, "move")}`}>
        {reviewed.lost.map(({ move }, index) => (
          <span
            key={move}
            style={{ left: `${(100 * (move - 1)) / length}%`, width: `${100 / length}%` }}
            data-chosen={inspected.value === index || undefined}
          />
        ))}
      </div>
      <div class="losses">
        {reviewed.lost.map((loss, index) => (
          <button
            key={loss.move}
            type="button"
            aria-pressed={inspected.value === index}
            onClick={() => toggle(index)}
          >
            <strong>Move {figure(loss.move)}:</strong> {explain(game, loss)}
          </button>
        ))}
      </div>
    </>
  );
}

export function ReviewSection({ game }: { game: Game }) {
  const now = review.value;
  return (
    <Section
      title="Review"
      aside={
        <Button
          icon={SearchCheck}
          idle={!played.value || now?.kind === "thinking"}
          onClick={() => void askForReview()}
        >
          Review my moves
        </Button>
      }
    >
      {now?.kind === "thinking" && <p class="aside busy">Reviewing…</p>}
      {now?.kind === "failed" && <Notice tone="bad">{now.reason}</Notice>}
      {now?.kind === "done" && <Timeline game={game} reviewed={now} />}
    </Section>
  );
}
