import { FolderOpen } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { formatNames } from "../../engine/library";
import { countOf } from "../../model/words";
import { subject } from "../../state/editor";
import { setup } from "../../state/setup";
import * as source from "../../state/source";
import { FileButton } from "../controls/Button";
import { Select } from "../controls/Choice";
import { Checkbox, NumberField } from "../controls/Fields";
import { Notice, Section } from "../controls/Layout";
import { isInField } from "../keys";

const EXAMPLES = {
  slide: "1 2 3/4 0 6/7 5 8, a grid, a list…",
  merge: "2 2 4/0 8 0/4 4 0, a grid, a list…",
};
const FORMATS = formatNames().map((name, index) => [index, index ? `Form: ${name}` : "Any form"] as const);

/** A board may be pasted anywhere, even onto a cell; a lone number there is meant for the cell. */
function takePaste(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData("text") ?? "";
  const onCell = event.target instanceof Element && event.target.matches(".cells input");
  if (onCell ? /^\s*\S{0,5}\s*$/.test(text) : isInField(event) || !text) return;
  event.preventDefault();
  source.readText(text);
}

/** The page's --format and --size. */
function ReadingOptions() {
  const { rows, cols } = setup.value.board;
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
        options={FORMATS}
        value={source.format.value}
        onChoose={change(source.format)}
      />
      <Checkbox checked={source.keepSize.value} onChoose={change(source.keepSize)}>
        {`Read it as ${rows}×${cols}`}
      </Checkbox>
    </div>
  );
}

function Outcome() {
  const { boards = [], notes = [], fault = null } = source.outcome.value ?? {};
  const complaints = [source.refusal.value, fault].filter((complaint) => complaint !== null);
  return (
    <>
      {boards.length > 1 && (
        <div class="row">
          Show number
          <NumberField
            label="Board to show"
            value={source.chosen.value + 1}
            min={1}
            max={boards.length}
            onChoose={(number) => source.choose((number ?? 1) - 1)}
          />
          of {countOf(boards.length, "board")}
        </div>
      )}
      {complaints.map((complaint) => (
        <Notice key={complaint} tone="bad">
          {complaint}
        </Notice>
      ))}
      {notes.length > 0 && (
        <Notice tone="plain">
          {notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
        </Notice>
      )}
      {(source.outcome.value !== null || source.keepSize.value || source.format.value > 0) && (
        <ReadingOptions />
      )}
    </>
  );
}

export function SourceSection() {
  useEffect(() => {
    document.addEventListener("paste", takePaste);
    return () => document.removeEventListener("paste", takePaste);
  }, []);
  const title = `Paste a ${subject.value}`;
  return (
    <Section
      title={title}
      aside={
        <FileButton icon={FolderOpen} onFile={source.readFile}>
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
        onInput={(event) => source.readText(event.currentTarget.value)}
      />
      <Outcome />
    </Section>
  );
}
