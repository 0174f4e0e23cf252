import { useLayoutEffect, useRef } from "preact/hooks";
import { redo, undo } from "../model/actions";
import { enter } from "../state/navigation";
import { game, screen } from "../state/puzzle";
import { scan } from "../state/scan";
import { perform, unsaved } from "../state/session";
import { Choice } from "./controls/Choice";
import { Header } from "./Header";
import { useKeys } from "./keys";
import { PlayScreen } from "./play/PlayScreen";
import { ScanScreen } from "./scan/ScanScreen";
import { SetupScreen } from "./setup/SetupScreen";
import { SolveScreen } from "./solve/SolveScreen";
import { StepView } from "./solve/StepView";

const TABS = [
  ["setup", "Set up"],
  ["solve", "Solution"],
  ["play", "Play"],
] as const;

const SCREENS = { solve: SolveScreen, steps: StepView, play: PlayScreen };

function Screen() {
  if (!game.value || screen.value === "setup")
    return scan.value ? <ScanScreen scan={scan.value} /> : <SetupScreen />;
  const Shown = SCREENS[screen.value];
  return <Shown game={game.value} />;
}

export function App() {
  const main = useRef<HTMLElement>(null);
  const shown = screen.value;
  useKeys({
    "Ctrl+z": () => perform(undo()),
    "Ctrl+Shift+z": () => perform(redo()),
    "Ctrl+y": () => perform(redo()),
  });
  // The button that was pressed may be gone, and a screen's keys should work at once.
  useLayoutEffect(() => {
    if (shown === "setup") return;
    main.current?.querySelector<HTMLElement>(".stage")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [shown]);
  return (
    <>
      {shown !== "steps" && <Header />}
      <main ref={main} data-screen={shown}>
        {shown !== "steps" && (
          <nav class="modes">
            <Choice label="Screen" options={TABS} value={shown} onChoose={enter} locked={!game.value} />
          </nav>
        )}
        <Screen />
      </main>
      {unsaved.value && shown !== "steps" && (
        <footer class="aside centred">
          This browser refuses storage, so a reload will keep only the board.
        </footer>
      )}
    </>
  );
}
