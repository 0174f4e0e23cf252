/** The set-up screen's settings. */
import { ImagePlus, Shuffle, X } from "lucide-preact";
import { MAX_MOVE_LIMIT } from "../../model/address";
import { MAX_SIDE, MIN_SIDE, type Shape } from "../../model/board";
import { chosenSubject, tool } from "../../state/editor";
import { choosePicture, picture, pictureFault, removePicture, showNumbers } from "../../state/picture";
import { amend, goalDraft, replace, setup, shuffle } from "../../state/setup";
import { Button, FileButton } from "../controls/Button";
import { Choice, Select } from "../controls/Choice";
import { Checkbox, NumberField } from "../controls/Fields";
import { Notice, Section } from "../controls/Layout";

const GOALS = [
  ["blank-last", "Blank last"],
  ["blank-first", "Blank first"],
  ["snail", "Snail"],
  ["own", "My own"],
] as const;

const RULES = [
  ["cascade", "Cascade"],
  ["classic", "Classic 2048"],
] as const;

const RULE_NOTES = {
  cascade: "A merged tile merges again in the same move: 2 2 4 becomes 8.",
  classic: "A tile merges at most once a move: 2 2 4 becomes 4 4.",
};

export function SizeSection() {
  const { game, board } = setup.value;
  const least = MIN_SIDE[game];
  const sides = Array.from(
    { length: MAX_SIDE - least + 1 },
    (_, index) => [least + index, String(least + index)] as const,
  );
  const resize = (change: Partial<Shape>) => shuffle({ rows: board.rows, cols: board.cols, ...change });
  return (
    <Section
      title="Size"
      aside={
        <div class="row">
          <Select label="Rows" options={sides} value={board.rows} onChoose={(rows) => resize({ rows })} />
          <span aria-hidden>×</span>
          <Select label="Columns" options={sides} value={board.cols} onChoose={(cols) => resize({ cols })} />
          <Button icon={Shuffle} onClick={() => shuffle()}>
            Shuffle
          </Button>
        </div>
      }
    />
  );
}

export function GoalSection() {
  const { goal } = setup.value;
  const choose = (name: (typeof GOALS)[number][0]) => {
    replace({ goal: name === "own" ? goalDraft.value : name });
    if (name === "own") chosenSubject.value = "goal";
  };
  return (
    <Section
      title="Goal"
      aside={
        <Select
          label="Goal"
          options={GOALS}
          value={typeof goal === "string" ? goal : "own"}
          onChoose={choose}
        />
      }
    />
  );
}

export function RuleSection() {
  const { rule, maxMoves } = setup.value;
  return (
    <>
      <Section
        title="Rule"
        aside={<Choice label="Rule" options={RULES} value={rule} onChoose={(rule) => amend({ rule })} />}
      >
        <p class="aside">{RULE_NOTES[rule]} No new tile ever appears.</p>
      </Section>
      <Section
        title="Most moves allowed"
        aside={
          <NumberField
            label="Most moves allowed"
            placeholder="any"
            value={maxMoves}
            min={0}
            max={MAX_MOVE_LIMIT}
            onChoose={(maxMoves) => amend({ maxMoves })}
          />
        }
      />
    </>
  );
}

export function PictureSection() {
  const choose = async (file: File) => {
    await choosePicture(file);
    if (picture.value) tool.value = "swap";
  };
  return (
    <Section
      title="Picture"
      aside={
        <div class="row">
          <FileButton icon={ImagePlus} accept="image/*" onFile={choose}>
            Choose a picture
          </FileButton>
          {picture.value && <Button icon={X} label="Remove the picture" onClick={removePicture} />}
        </div>
      }
    >
      {pictureFault.value && <Notice tone="bad">{pictureFault.value}</Notice>}
      {picture.value ? (
        <Checkbox checked={showNumbers.value} onChoose={(shown) => (showNumbers.value = shown)}>
          Show the numbers
        </Checkbox>
      ) : (
        <p class="aside">Put a picture of your own on the tiles. It never leaves this browser.</p>
      )}
    </Section>
  );
}
