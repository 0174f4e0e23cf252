/** The controls of the search, and what it is doing. */
import { RotateCw, Square } from "lucide-preact";
import { follow } from "../../model/actions";
import type { Game } from "../../model/game";
import type { Effort } from "../../model/session";
import { countOf, duration, figure } from "../../model/words";
import { solution } from "../../state/playback";
import {
  type Activity,
  activity,
  chooseEffort,
  effort,
  running,
  startSearch,
  stopSearch,
  warning,
} from "../../state/search";
import { best, perform } from "../../state/session";
import { Button } from "../controls/Button";
import { type Options, Select } from "../controls/Choice";
import { NumberField } from "../controls/Fields";
import { Notice, Section } from "../controls/Layout";

type EffortName = number | "proof" | "width";

const TIMES: Options<EffortName> = [
  [1, "1 second"],
  [5, "5 seconds"],
  [30, "30 seconds"],
  [300, "5 minutes"],
  ["proof", "Until proved"],
];
const WIDTH = { first: 1000, max: 1_000_000 };
/** Past these numbers of cells, the proof of a shuffled board takes days, and then longer than anyone has. */
const PROOF_CELLS = { slow: 20, endless: 25 };

function describe(activity: Activity): string {
  switch (activity.kind) {
    case "idle":
      return "Kept from an earlier search";
    case "searching":
      return "Searching…";
    case "downloading":
      return "Downloading the solver’s data for this size…";
    case "building":
      return `Preparing tables for the proof: ${activity.percent}%`;
    case "done":
      return `Searched ${countOf(activity.found.nodes, "position")} in ${duration(activity.found.seconds)}`;
    case "stopped":
    case "failed":
      return "Stopped";
  }
}

function effortOf(option: EffortName): Effort {
  return typeof option === "number" ? { time: option } : option === "width" ? { width: WIDTH.first } : {};
}

function ProofWarning({ game }: { game: Game }) {
  const { length } = game.puzzle.board.cells;
  const { time, width } = effort.value;
  if (time || width || game.puzzle.game === "merge" || length <= PROOF_CELLS.slow || best.value?.fewest)
    return null;
  return (
    <Notice tone="hint">
      Unless it is close to its goal, the proof of a board this large{" "}
      {length > PROOF_CELLS.endless ? "will never end" : "can take days"}. Stop keeps the best solution found.
    </Notice>
  );
}

/** A width names one answer, which may be worse than what is known, and so is only offered. */
function WidthOffer({ game }: { game: Game }) {
  const now = activity.value;
  if (now.kind !== "done" || !now.effort.width || now.found.moves === solution.value) return null;
  return (
    <div class="row spread">
      <p>
        Width {figure(now.effort.width)} gives {countOf(game.score(now.found.moves), "move")}.
      </p>
      <Button onClick={() => perform(follow(game, now.found.moves))}>Show that solution</Button>
    </div>
  );
}

export function EffortSection({ game }: { game: Game }) {
  const { time, width } = effort.value;
  return (
    <Section
      title="Effort"
      aside={
        <div class="row">
          <Select<EffortName>
            label="Effort"
            options={game.puzzle.game === "slide" ? [...TIMES, ["width", "Fixed width"]] : TIMES}
            value={width ? "width" : (time ?? "proof")}
            onChoose={(option) => chooseEffort(effortOf(option))}
          />
          {width && (
            <NumberField
              label="Width"
              value={width}
              min={1}
              max={WIDTH.max}
              onChoose={(typed) => chooseEffort({ width: typed ?? width })}
            />
          )}
          <Button
            icon={running.value ? Square : RotateCw}
            onClick={running.value ? stopSearch : () => void startSearch()}
          >
            {running.value ? "Stop" : "Search again"}
          </Button>
        </div>
      }
    >
      <p class={running.value ? "aside activity busy" : "aside activity"}>{describe(activity.value)}</p>
      <ProofWarning game={game} />
      <WidthOffer game={game} />
      {warning.value && <Notice tone="plain">{warning.value}</Notice>}
    </Section>
  );
}
