/** The best solution so far, what is proved about it, and the controls of the search. */
import { BadgeCheck, RotateCw, Square } from "lucide-preact";
import type { Effort } from "../../engine/messages";
import type { Game } from "../../model/game";
import { countOf, duration, figure } from "../../model/words";
import type { Activity, Best, Search } from "../../state/search";
import { chooseEffort, effort, type Session } from "../../state/session";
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
/** How many of the latest lengths are shown after the first. */
const TRAIL_LENGTH = 4;

function describe(activity: Activity): string {
  switch (activity.kind) {
    case "fetching":
      return "Fetching the network for this size…";
    case "building":
      return `Preparing tables for the proof: ${activity.percent}%`;
    case "done":
      return `Searched ${countOf(activity.answer.nodes, "position")} in ${duration(activity.answer.seconds)}`;
    case "stopped":
    case "failed":
      return "Stopped";
    default:
      return "Searching…";
  }
}

function Proved({ children }: { children: string }) {
  return (
    <span class="badge proved">
      <BadgeCheck aria-hidden />
      {children}
    </span>
  );
}

function SlidingScore({ best, lengths }: { best: Best; lengths: readonly number[] }) {
  const { length } = best.moves;
  const trail = lengths.map(figure);
  if (trail.length > TRAIL_LENGTH + 1) trail.splice(1, trail.length - TRAIL_LENGTH, "…");
  return (
    <>
      <div class="row spread">
        <p class="score">
          <strong>{figure(length)}</strong> {length === 1 ? "move" : "moves"}
        </p>
        {best.optimal ? (
          <Proved>Proved shortest</Proved>
        ) : (
          <span class="badge">At least {figure(best.bound)}</span>
        )}
      </div>
      <div class="gauge" aria-hidden>
        <div class="found" style={{ width: `${(100 * length) / lengths[0]}%` }} />
        <div class="bound" style={{ width: `${(100 * best.bound) / lengths[0]}%` }} />
      </div>
      {trail.length > 1 && <p class="aside">{trail.join(" › ")}</p>}
    </>
  );
}

function MergeScore({ best, game }: { best: Best; game: Game }) {
  return (
    <>
      <p class="score">
        <strong>{game.score(best.moves)}</strong> in {countOf(best.moves.length, "move")}
      </p>
      <div class="row">
        {best.optimal ? (
          <Proved>Proved largest</Proved>
        ) : (
          <span class="badge">At most {best.bound} possible</span>
        )}
        {best.optimal && best.fewest && <Proved>Proved shortest</Proved>}
      </div>
    </>
  );
}

function EffortSection({ sliding, search }: { sliding: boolean; search: Search }) {
  const { seconds, width } = effort.value;
  const effortOf = (option: EffortName): Effort =>
    typeof option === "number" ? { seconds: option } : option === "width" ? { width: WIDTH.first } : {};
  return (
    <Section
      title="Effort"
      aside={
        <div class="row">
          <Select<EffortName>
            label="Effort"
            options={sliding ? [...TIMES, ["width", "Fixed width"]] : TIMES}
            value={width ? "width" : (seconds ?? "proof")}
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
            icon={search.running ? Square : RotateCw}
            onClick={() => (search.running ? search.stop() : search.start(effort.value))}
          >
            {search.running ? "Stop" : "Search again"}
          </Button>
        </div>
      }
    />
  );
}

export function Result({ game, search }: Session) {
  const best = search.best.value;
  const activity = search.activity.value;
  const sliding = game.puzzle.game === "slide";
  return (
    <>
      <section class="section" aria-label="Result">
        <div class="stack" role="status" aria-busy={search.running}>
          {!best && (
            <p class="score">
              <strong>…</strong>
            </p>
          )}
          {best &&
            (sliding ? (
              <SlidingScore best={best} lengths={search.lengths.value} />
            ) : (
              <MergeScore best={best} game={game} />
            ))}
        </div>
        <p class={search.running ? "aside busy" : "aside"}>{describe(activity)}</p>
        {activity.kind === "failed" && <Notice tone="bad">{activity.message}</Notice>}
        {search.warning.value && <Notice tone="plain">{search.warning.value}</Notice>}
      </section>
      <EffortSection sliding={sliding} search={search} />
    </>
  );
}
