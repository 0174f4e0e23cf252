/** Whether the puzzle can be solved, and what to do if not. */
import { Gamepad2, Sparkles } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { isWhole, type Reading } from "../../model/draft";
import { cellName } from "../../model/words";
import type { Subject } from "../../state/editor";
import { enter, linkFault } from "../../state/navigation";
import { readings, verdict } from "../../state/puzzle";
import { setup } from "../../state/session";
import { complaint } from "../../state/source";
import { Button } from "../controls/Button";
import { Notice } from "../controls/Layout";
import { Unsolvable } from "./Unsolvable";

const MAX_FAULTS_LISTED = 3;
const MAX_MISSING_LISTED = 12;

function Mistakes({ subject, reading }: { subject: Subject; reading?: Reading }) {
  if (!reading || isWhole(reading)) return null;
  const { faults, missing } = reading;
  const firstOfEach = [...faults].filter(
    ([, fault], index, all) => all.findIndex(([, other]) => other === fault) === index,
  );
  const more = missing.length - MAX_MISSING_LISTED;
  return (
    <Notice
      tone={faults.size ? "bad" : "plain"}
      title={`The ${subject} ${faults.size ? "has a mistake" : "is not complete"}`}
    >
      {firstOfEach.slice(0, MAX_FAULTS_LISTED).map(([cell, fault]) => (
        <p key={cell}>
          {cellName(setup.value.board, cell)}: {fault}.
        </p>
      ))}
      {missing.length > 0 && (
        <p>
          Missing: {missing.slice(0, MAX_MISSING_LISTED).join(", ")}
          {more > 0 && ` and ${more} more`}.
        </p>
      )}
    </Notice>
  );
}

/** A link or a text that was refused is said where the verdict is, lest that seem to be about it. */
function Refusals() {
  const { fault, loaded } = complaint.value ?? {};
  return (
    <>
      {linkFault.value && (
        <Notice tone="bad" title="This link could not be read">
          <p>{linkFault.value} The board shown is not from it.</p>
        </Notice>
      )}
      {fault && (
        <Notice tone="bad" title={loaded ? "The text has a fault" : "The text could not be read"}>
          <p>
            {fault} {loaded ? "Check what is shown against it." : "The board shown is not from it."}
          </p>
        </Notice>
      )}
    </>
  );
}

function Judgement() {
  const { puzzle, obstacle } = verdict.value;
  if (puzzle?.game === "slide" && obstacle) return <Unsolvable puzzle={puzzle} obstacle={obstacle} />;
  if (obstacle) return <Notice tone="bad">{obstacle}</Notice>;
  if (!puzzle) return null;
  return (
    <>
      {!linkFault.value && !complaint.value && (
        <Notice tone="good">
          {puzzle.game === "slide" ? "This board can be solved." : "Ready. How large a tile can it make?"}
        </Notice>
      )}
      <div class="row large">
        <Button primary icon={Sparkles} onClick={() => enter("solve")}>
          Solve
        </Button>
        <Button icon={Gamepad2} onClick={() => enter("play")}>
          Try it myself
        </Button>
      </div>
    </>
  );
}

export function Verdict() {
  const section = useRef<HTMLElement>(null);
  // On a phone, the text box is far below. Someone who is typing in it is left in peace.
  useEffect(() => {
    if (complaint.value && !document.activeElement?.matches("textarea"))
      section.current?.scrollIntoView({ block: "nearest" });
  }, [complaint.value]);
  return (
    <section ref={section} class="section">
      <Mistakes subject="board" reading={readings.value.board} />
      <Mistakes subject="goal" reading={readings.value.goal} />
      <Refusals />
      <Judgement />
    </section>
  );
}
