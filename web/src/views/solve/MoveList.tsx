import { Copy } from "lucide-preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { directionsOf, type Puzzle } from "../../model/board";
import { prefer } from "../../model/actions";
import { spell } from "../../model/sliding";
import { made, solution } from "../../state/playback";
import { perform, preferences } from "../../state/session";
import { Choice } from "../controls/Choice";
import { CopyButton } from "../controls/CopyButton";
import { Section } from "../controls/Layout";

const NOTATIONS = [
  ["blank", "Blank letters"],
  ["tile", "Tile letters"],
  ["numbers", "Tile numbers"],
] as const;

const NOTES = {
  blank: "Each letter is the way the blank goes.",
  tile: "Each letter is the way the tile goes.",
  numbers: "Each number is the tile to slide.",
  merge: "Each letter is the way the tiles are pushed.",
};

export function MoveList({ puzzle }: { puzzle: Puzzle }) {
  const moves = solution.value;
  const position = made.value.length;
  const { notation } = preferences.value;
  const style = puzzle.game === "slide" ? notation : "merge";
  const words = useMemo(
    () => (puzzle.game === "merge" ? directionsOf(moves) : spell(puzzle, moves, notation)),
    [puzzle, moves, notation],
  );
  const gap = style === "numbers" ? " " : "";
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = list.current;
    if (!box) return;
    // Keeps the next move on the second line.
    const line = parseFloat(getComputedStyle(box).lineHeight);
    const top = box.querySelector("mark")?.offsetTop ?? box.scrollHeight;
    box.scrollTo(0, (Math.floor(top / line) - 1) * line);
  }, [position, words]);
  if (!moves) return null;
  return (
    <Section title="Moves" aside={<CopyButton icon={Copy} label="Copy moves" text={() => words.join(gap)} />}>
      {style !== "merge" && (
        <Choice
          label="Notation"
          options={NOTATIONS}
          value={style}
          onChoose={(chosen) => perform(prefer({ notation: chosen }))}
        />
      )}
      <div ref={list} class="move-list" role="region" aria-label="Moves" tabIndex={0} data-notation={style}>
        <span class="made">{words.slice(0, position).join(gap)}</span>
        {gap}
        {position < words.length && <mark>{words[position]}</mark>}
        {gap}
        {words.slice(position + 1).join(gap)}
      </div>
      <p class="aside">
        {NOTES[style]}
        {puzzle.game === "slide" &&
          puzzle.metric === "multi" &&
          " A run in one direction counts as one move."}
      </p>
    </Section>
  );
}
