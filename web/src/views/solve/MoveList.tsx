import { signal } from "@preact/signals";
import { Copy } from "lucide-preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { directionsOf } from "../../model/board";
import { type Notation, spell } from "../../model/sliding";
import type { Session } from "../../state/session";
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

const notation = signal<Notation>("blank");

export function MoveList({ game: { puzzle }, playback }: Session) {
  const moves = playback.moves.value;
  const position = playback.position.value;
  const style = puzzle.game === "slide" ? notation.value : "merge";
  const words = useMemo(
    () => (style === "merge" ? directionsOf(moves) : spell(puzzle.board, moves, style)),
    [puzzle, moves, style],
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
          onChoose={(chosen) => (notation.value = chosen)}
        />
      )}
      <div ref={list} class="move-list" role="region" aria-label="Moves" tabIndex={0} data-notation={style}>
        <span class="made">{words.slice(0, position).join(gap)}</span>
        {gap}
        {position < words.length && <mark>{words[position]}</mark>}
        {gap}
        {words.slice(position + 1).join(gap)}
      </div>
      <p class="aside">{NOTES[style]}</p>
    </Section>
  );
}
