/** Most such boards were mistyped, so that is asked about first. Nothing shows which cells are at fault. */
import { useSignal } from "@preact/signals";
import { ArrowLeftRight, Flag } from "lucide-preact";
import { namedGoal, obstacleTo, slidingPuzzle } from "../../engine/library";
import { editSetup } from "../../model/actions";
import { GOAL_NAMES, type GoalName, type SlidingPuzzle, swapped } from "../../model/board";
import { isWhole, readSlidingDrafts } from "../../model/draft";
import { mendingSwap } from "../../model/sliding";
import { sentence } from "../../model/words";
import { chooseGoal } from "../../state/editor";
import { perform, setup } from "../../state/session";
import { Button } from "../controls/Button";
import { Notice } from "../controls/Layout";

function reaches({ board, faces }: SlidingPuzzle, name: GoalName): boolean {
  const draft = { ...board, cells: faces };
  const goal = namedGoal(name, draft);
  return (
    isWhole(readSlidingDrafts(draft, goal, goal).board) &&
    !obstacleTo(slidingPuzzle(draft, goal, setup.value))
  );
}

/** Among walls a swap may not help, and then the cause is given instead. */
function SwapOffer({ puzzle, obstacle }: { puzzle: SlidingPuzzle; obstacle: string }) {
  const [first, second] = mendingSwap(puzzle);
  if (
    obstacleTo({ ...puzzle, board: { ...puzzle.board, cells: swapped(puzzle.board.cells, first, second) } })
  )
    return <p>{sentence(obstacle)}</p>;
  const { board } = setup.value;
  const mend = () =>
    perform(editSetup("the swap", { board: { ...board, cells: swapped(board.cells, first, second) } }));
  return (
    <>
      <p>
        Then no sliding can solve it. Lift two tiles out and swap them on the real puzzle too, or the moves
        will not work there.
      </p>
      <div class="row">
        <Button icon={ArrowLeftRight} onClick={mend}>
          Swap {puzzle.faces[first]} and {puzzle.faces[second]}
        </Button>
      </div>
    </>
  );
}

export function Unsolvable({ puzzle, obstacle }: { puzzle: SlidingPuzzle; obstacle: string }) {
  const checked = useSignal<SlidingPuzzle | null>(null);
  return (
    <Notice tone="bad" title="This board cannot reach its goal">
      {checked.value === puzzle ? (
        <SwapOffer puzzle={puzzle} obstacle={obstacle} />
      ) : (
        <>
          <p>
            First check the typing, cell by cell, and the goal. Two tiles in each other’s place are enough.
          </p>
          <div class="row">
            <Button onClick={() => (checked.value = puzzle)}>It is typed right</Button>
            {GOAL_NAMES.filter((name) => reaches(puzzle, name)).map((name) => (
              <Button key={name} icon={Flag} onClick={() => chooseGoal(name)}>
                Use the {name} goal
              </Button>
            ))}
          </div>
        </>
      )}
    </Notice>
  );
}
