import { Eraser } from "lucide-preact";
import { chooseSubject, chooseTool, clearCells, draft, subject, tool, tools } from "../../state/editor";
import { setup } from "../../state/session";
import { Button } from "../controls/Button";
import { Choice } from "../controls/Choice";
import { Stage } from "../controls/Layout";
import { ScanNews, ScanSection } from "../scan/ScanScreen";
import { GoalSection, PictureSection, RuleSection, SizeSection } from "./Sections";
import { SourceSection } from "./SourceSection";
import { TappingGrid } from "./TappingGrid";
import { TypingGrid } from "./TypingGrid";
import { Verdict } from "./Verdict";

const SUBJECTS = [
  ["board", "Board"],
  ["goal", "Goal"],
] as const;

const TOOLS = {
  type: { name: "Type", note: "Type the tiles, 0 for the blank. A comma, Space or Enter goes on." },
  swap: { name: "Swap", note: "Pick two tiles to swap them." },
  wall: { name: "Wall", note: "Pick a cell to put up a wall, or to take one down." },
  free: { name: "Free", note: "Pick the cells on which any tile may end." },
};

export function SetupScreen() {
  const sliding = setup.value.game === "slide";
  const Grid = tool.value === "type" ? TypingGrid : TappingGrid;
  return (
    <>
      <Stage label="Set-up">
        <Grid key={`${subject.value} ${tool.value} ${draft.value.rows} ${draft.value.cols}`} />
        <div class="row centred tools">
          {sliding && (
            <Choice label="Grid to edit" options={SUBJECTS} value={subject.value} onChoose={chooseSubject} />
          )}
          <Choice
            label="Tool"
            options={tools.value.map((one) => [one, TOOLS[one].name])}
            value={tool.value}
            onChoose={chooseTool}
          />
          <Button icon={Eraser} label="Empty the cells" onClick={clearCells} />
        </div>
        <p class="aside centred">{TOOLS[tool.value].note}</p>
      </Stage>
      <div class="panel">
        <ScanNews />
        <Verdict />
        <SizeSection />
        <ScanSection />
        {sliding ? <GoalSection /> : <RuleSection />}
        <SourceSection />
        {sliding && <PictureSection />}
      </div>
    </>
  );
}
