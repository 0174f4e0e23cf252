import { useLayoutEffect, useRef } from "preact/hooks";
import { enter, mode, session } from "../state/session";
import { Choice } from "./controls/Choice";
import { Header } from "./Header";
import { PlayScreen } from "./play/PlayScreen";
import { SetupScreen } from "./setup/SetupScreen";
import { SolveScreen } from "./solve/SolveScreen";

const MODES = [
  ["setup", "Set up"],
  ["solve", "Solution"],
  ["play", "Play"],
] as const;

function Screen() {
  if (!session.value || mode.value === "setup") return <SetupScreen />;
  return mode.value === "solve" ? <SolveScreen {...session.value} /> : <PlayScreen {...session.value} />;
}

export function App() {
  const main = useRef<HTMLElement>(null);
  // The button that was pressed may be gone, and a screen's keys should work at once.
  useLayoutEffect(() => {
    if (mode.value === "setup") return;
    main.current?.querySelector<HTMLElement>(".stage")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [mode.value]);
  return (
    <>
      <Header />
      <main ref={main}>
        <nav class="modes">
          <Choice
            label="Screen"
            options={MODES}
            value={mode.value}
            onChoose={enter}
            locked={!session.value}
          />
        </nav>
        <Screen />
      </main>
    </>
  );
}
