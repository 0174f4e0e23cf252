/** Whether the puzzle can be solved, and what to do if not. */
import { ArrowLeftRight, Flag, Gamepad2, Sparkles } from "lucide-preact";
import { type SlidingPuzzle, swapped } from "../../model/board";
import type { Reading } from "../../model/draft";
import { cellName } from "../../model/words";
import { mending, type Subject } from "../../state/editor";
import { enter } from "../../state/session";
import { amend, boardReading, goalReading, goalsInReach, puzzle, setup } from "../../state/setup";
import { Button } from "../controls/Button";
import { Notice } from "../controls/Layout";

const MAX_FAULTS_LISTED = 3;
const MAX_MISSING_LISTED = 12;

function Mistakes({ subject, reading }: { subject: Subject; reading: Reading | null }) {
  if (!reading || reading.board) return null;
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

function Unsolvable({
  puzzle: { board },
  swap: [first, second],
}: {
  puzzle: SlidingPuzzle;
  swap: [number, number];
}) {
  const mend = () => amend({ board: { ...board, cells: swapped(setup.value.board.cells, first, second) } });
  return (
    <Notice tone="bad" title="This board cannot reach its goal">
      <p>
        Sliding reaches only half of all arrangements, and this goal is in the other half. Exchanging any two
        tiles crosses over.
      </p>
      <div class="row">
        <Button icon={ArrowLeftRight} onClick={mend}>
          Swap {board.cells[first]} and {board.cells[second]}
        </Button>
        {goalsInReach(board).map((goal) => (
          <Button key={goal} icon={Flag} onClick={() => amend({ goal })}>
            Use the {goal} goal
          </Button>
        ))}
      </div>
    </Notice>
  );
}

export function Verdict() {
  if (!puzzle.value) {
    return (
      <section class="section">
        <Mistakes subject="board" reading={boardReading.value} />
        <Mistakes subject="goal" reading={goalReading.value} />
      </section>
    );
  }
  if (puzzle.value.game === "slide" && mending.value) {
    return (
      <section class="section">
        <Unsolvable puzzle={puzzle.value} swap={mending.value} />
      </section>
    );
  }
  return (
    <section class="section">
      <Notice tone="good">
        {puzzle.value.game === "slide" ? "This board can be solved." : "Ready. How large a tile can it make?"}
      </Notice>
      <div class="row large">
        <Button primary icon={Sparkles} onClick={() => enter("solve")}>
          Solve
        </Button>
        <Button icon={Gamepad2} onClick={() => enter("play")}>
          Try it myself
        </Button>
      </div>
    </section>
  );
}
