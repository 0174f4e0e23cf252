/** The set-up screen while its board is one that is read from a picture. */
import { useSignal } from "@preact/signals";
import { Camera, ImagePlus, Pencil, ScanLine } from "lucide-preact";
import { closeScan } from "../../model/actions";
import type { Shape } from "../../model/board";
import type { Scan } from "../../model/scan";
import { countOf } from "../../model/words";
import { chooseReference, scanAgain, scanFault, scanFile, scanning } from "../../state/scan";
import { perform, setup } from "../../state/session";
import { Button, FileButton } from "../controls/Button";
import { Select } from "../controls/Choice";
import { Checkbox } from "../controls/Fields";
import { Notice, Section, Stage } from "../controls/Layout";
import { GoalSection, RuleSection } from "../setup/Sections";
import { Verdict } from "../setup/Verdict";
import { ScanView } from "./ScanView";

const SIDES = [
  [0, "Any"] as const,
  ...[2, 3, 4, 5, 6, 7, 8, 9, 10].map((side) => [side, String(side)] as const),
];

/** Stands where the verdict is, lest that seem to be about the picture. */
export function ScanNews() {
  if (!scanning.value && !scanFault.value) return null;
  return (
    <section class="section">
      <Notice tone={scanFault.value ? "bad" : "plain"}>{scanFault.value ?? "Reading the picture…"}</Notice>
    </section>
  );
}

export function ScanSection() {
  return (
    <Section
      title="Read a picture"
      aside={
        <div class="row">
          <FileButton icon={ScanLine} accept="image/*" onFile={scanFile}>
            Screenshot
          </FileButton>
          <FileButton icon={Camera} accept="image/*" capture="environment" onFile={scanFile}>
            Photo
          </FileButton>
        </div>
      }
    >
      <p class="aside">Or paste or drop one anywhere. It never leaves this browser.</p>
    </Section>
  );
}

function Help({ scan }: { scan: Scan }) {
  const resize = (side: number, axis: keyof Shape) =>
    scanAgain(scan, { size: side ? { rows: side, cols: side, ...scan.size, [axis]: side } : null });
  return (
    <>
      <Section
        title="Size"
        aside={
          <div class="row">
            <Select
              label="Rows"
              options={SIDES}
              value={scan.size?.rows ?? 0}
              onChoose={(side) => resize(side, "rows")}
            />
            <span aria-hidden>×</span>
            <Select
              label="Columns"
              options={SIDES}
              value={scan.size?.cols ?? 0}
              onChoose={(side) => resize(side, "cols")}
            />
          </div>
        }
      />
      {setup.value.game === "slide" && (
        <Section
          title="Picture tiles"
          aside={
            <FileButton icon={ImagePlus} accept="image/*" onFile={(file) => chooseReference(scan, file)}>
              Choose the whole picture
            </FileButton>
          }
        />
      )}
    </>
  );
}

function NotFound({ scan }: { scan: Scan }) {
  return (
    <section class="section">
      <Notice tone="bad" title="No board was found">
        <p>
          Drag the four corners onto the board’s, and choose its size.
          {setup.value.game === "slide" &&
            !scan.reference &&
            " Tiles without numbers need the whole picture too."}
        </p>
      </Notice>
    </section>
  );
}

export function ScanScreen({ scan }: { scan: Scan & { url: string } }) {
  const whole = useSignal(false);
  const doubts = scan.doubtful.length;
  return (
    <>
      <Stage label="Set-up">
        <ScanView scan={scan} whole={whole.value || !scan.found} />
        <div class="row centred tools">
          <Button icon={Pencil} onClick={() => perform(closeScan())}>
            {scan.found ? "Edit as tiles" : "Type the board"}
          </Button>
          {scan.found && (
            <Checkbox checked={whole.value} onChoose={(checked) => (whole.value = checked)}>
              Whole picture
            </Checkbox>
          )}
        </div>
        {scan.found && <p class="aside centred">Tap a cell to correct it, or drag a corner.</p>}
      </Stage>
      <div class="panel">
        <ScanNews />
        {doubts > 0 && (
          <section class="section">
            <Notice tone="hint">Check the {countOf(doubts, "doubtful cell")}, marked in red.</Notice>
          </section>
        )}
        {scan.found ? <Verdict /> : <NotFound scan={scan} />}
        <Help scan={scan} />
        {scan.found && (setup.value.game === "slide" ? <GoalSection /> : <RuleSection />)}
        <ScanSection />
      </div>
    </>
  );
}
