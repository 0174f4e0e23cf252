/** The set-up screen's settings. */
import { ImagePlus, Shuffle, X } from "lucide-preact";
import { MAX_MOVE_LIMIT } from "../../model/address";
import { MAX_SIDE, MIN_SIDE, type Shape } from "../../model/board";
import { choosePicture, editSetup, prefer } from "../../model/actions";
import { goalInUse } from "../../model/setup";
import { sizeName } from "../../model/words";
import { chooseGoal, chooseTool, shuffle } from "../../state/editor";
import { openPicture, picture, pictureFault } from "../../state/picture";
import { perform, preferences, setup } from "../../state/session";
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

const LABELS = [
  [null, "Every tile"],
  ["rows", "Rows only"],
  ["columns", "Columns only"],
  ["fringe", "Fringes only"],
] as const;

const LABEL_NOTES = {
  rows: "Each tile need only reach its row.",
  columns: "Each tile need only reach its column.",
  fringe: "Each tile need only reach its fringe: the top row and left column, then the next, and so on.",
};

const METRICS = [
  ["single", "One tile"],
  ["multi", "A line of tiles"],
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
  const { goal, ownGoal, label, metric } = setup.value;
  const inUse = goalInUse(setup.value);
  const name = typeof inUse === "string" ? inUse : "own";
  return (
    <>
      <Section
        title="Goal"
        aside={
          <div class="row">
            <Select label="Goal" options={GOALS} value={name} onChoose={chooseGoal} />
            <Select
              label="How far to solve"
              options={LABELS}
              value={label}
              onChoose={(label) => perform(editSetup("the change of goal", { label }))}
            />
          </div>
        }
      >
        {ownGoal && name !== goal && (
          <p class="aside">Your own goal is kept for a {sizeName(ownGoal)} board.</p>
        )}
        {name === "own" && <p class="aside">Tiles with the same number or name are alike.</p>}
        {label && <p class="aside">{LABEL_NOTES[label]}</p>}
      </Section>
      <Section
        title="A move slides"
        aside={
          <Choice
            label="A move slides"
            options={METRICS}
            value={metric}
            onChoose={(metric) => perform(editSetup("the way of counting", { metric }))}
          />
        }
      />
    </>
  );
}

export function RuleSection() {
  const { rule, maxMoves } = setup.value;
  return (
    <>
      <Section
        title="Rule"
        aside={
          <Choice
            label="Rule"
            options={RULES}
            value={rule}
            onChoose={(rule) => perform(editSetup("the change of rule", { rule }))}
          />
        }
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
            onChoose={(maxMoves) => perform(editSetup("the change of limit", { maxMoves }))}
          />
        }
      />
    </>
  );
}

export function PictureSection() {
  const choose = async (file: File) => {
    await openPicture(file);
    if (picture.value) chooseTool("swap");
  };
  return (
    <Section
      title="Picture"
      aside={
        <div class="row">
          <FileButton icon={ImagePlus} accept="image/*" onFile={choose}>
            Choose a picture
          </FileButton>
          {picture.value && (
            <Button icon={X} label="Remove the picture" onClick={() => perform(choosePicture(null))} />
          )}
        </div>
      }
    >
      {pictureFault.value && <Notice tone="bad">{pictureFault.value}</Notice>}
      {picture.value ? (
        <Checkbox
          checked={preferences.value.showNumbers}
          onChoose={(showNumbers) => perform(prefer({ showNumbers }))}
        >
          Show the numbers
        </Checkbox>
      ) : (
        <p class="aside">Put a picture of your own on the tiles. It never leaves this browser.</p>
      )}
    </Section>
  );
}
