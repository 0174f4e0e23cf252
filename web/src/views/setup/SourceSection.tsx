import { FolderOpen } from "lucide-preact";
import { FORMATS } from "tilesolve";
import { countOf } from "../../model/words";
import { subject } from "../../state/editor";
import { setup } from "../../state/session";
import * as source from "../../state/source";
import { FileButton } from "../controls/Button";
import { Select } from "../controls/Choice";
import { Checkbox, NumberField } from "../controls/Fields";
import { Notice, Section } from "../controls/Layout";
import { openAnyFile } from "../arrivals";

const EXAMPLES = {
  slide: "1 2 3/4 0 6/7 5 8, a grid, a list…",
  merge: "2 2 4/0 8 0/4 4 0, a grid, a list…",
};
const FORMS = FORMATS.map((name, index) => [name, index ? `Form: ${name}` : "Any form"] as const);

/** The page's --format and --size. */
function ReadingOptions() {
  const { rows, cols } = source.size.value ?? setup.value.board;
  const change =
    <Value,>(option: { value: Value }) =>
    (value: Value) => {
      option.value = value;
      source.readAgain();
    };
  return (
    <div class="row">
      <Select
        label="Form of the text"
        options={FORMS}
        value={source.format.value}
        onChoose={change(source.format)}
      />
      <Checkbox
        checked={Boolean(source.size.value)}
        onChoose={(held) => change(source.size)(held ? { rows, cols } : undefined)}
      >
        {`Read it as ${rows}×${cols}`}
      </Checkbox>
    </div>
  );
}

function Outcome() {
  const { entries = [], notes = [] } = source.outcome.value ?? {};
  const faulty = entries.flatMap(({ fault }, index) => (fault ? [index + 1] : []));
  return (
    <>
      {entries.length > 1 && (
        <div class="row">
          Show number
          <NumberField
            label="Board to show"
            value={source.chosen.value + 1}
            min={1}
            max={entries.length}
            onChoose={(number) => source.choose((number ?? 1) - 1)}
          />
          of {countOf(entries.length, "board")}
        </div>
      )}
      {entries.length > 1 && faulty.length > 0 && (
        <Notice tone="bad">With a fault: number {faulty.join(", ")}.</Notice>
      )}
      {notes.length > 0 && (
        <Notice tone="plain">
          {notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
        </Notice>
      )}
      {(source.outcome.value !== null || source.size.value || source.format.value !== "auto") && (
        <ReadingOptions />
      )}
    </>
  );
}

export function SourceSection() {
  const title = `Paste a ${subject.value}`;
  return (
    <Section
      title={title}
      aside={
        <FileButton icon={FolderOpen} onFile={openAnyFile}>
          Open a file
        </FileButton>
      }
    >
      <textarea
        aria-label={title}
        placeholder={EXAMPLES[setup.value.game]}
        rows={2}
        spellcheck={false}
        autocapitalize="off"
        value={source.text.value}
        onInput={(event) => source.typeText(event.currentTarget.value)}
      />
      {source.complaint.value && <p class="aside">{source.complaint.value.fault}</p>}
      <Outcome />
    </Section>
  );
}
