import { Eraser } from "lucide-preact";
import { chosenSubject, clearCells, subject, tool } from "../../state/editor";
import { linkFault, setup } from "../../state/setup";
import { Button } from "../controls/Button";
import { Choice } from "../controls/Choice";
import { Notice, Stage } from "../controls/Layout";
import { Editor } from "./Editor";
import { GoalSection, PictureSection, RuleSection, SizeSection } from "./Sections";
import { SourceSection } from "./SourceSection";
import { Verdict } from "./Verdict";

const SUBJECTS = [
  ["board", "Board"],
  ["goal", "Goal"],
] as const;

const TOOLS = [
  ["type", "Type"],
  ["swap", "Swap"],
] as const;

const TOOL_NOTES = {
  type: "Type into the cells. Space or Enter goes on to the next.",
  swap: "Pick two tiles, or drag one onto another.",
};

export function SetupScreen() {
  const sliding = setup.value.game === "slide";
  return (
    <>
      <Stage label="Set-up">
        {linkFault.value && (
          <Notice tone="bad" title="This link could not be read">
            <p>{linkFault.value} The board below is not from it.</p>
          </Notice>
        )}
        <Editor />
        <div class="row centred">
          {sliding && (
            <Choice
              label="Grid to edit"
              options={SUBJECTS}
              value={subject.value}
              onChoose={(chosen) => (chosenSubject.value = chosen)}
            />
          )}
          <Choice
            label="Tool"
            options={TOOLS}
            value={tool.value}
            onChoose={(chosen) => (tool.value = chosen)}
          />
          <Button icon={Eraser} label="Empty the cells" onClick={clearCells} />
        </div>
        <p class="aside centred">{TOOL_NOTES[tool.value]}</p>
      </Stage>
      <div class="panel">
        <Verdict />
        <SizeSection />
        {sliding ? <GoalSection /> : <RuleSection />}
        <SourceSection />
        {sliding && <PictureSection />}
      </div>
    </>
  );
}
