import { Link, Moon, Redo2, Sun } from "lucide-preact";
import iconUrl from "../icon.svg";
import { chooseGame, redo } from "../model/actions";
import { link, navigate } from "../state/navigation";
import { screen } from "../state/puzzle";
import { perform, session, setup } from "../state/session";
import { dark, toggleTheme } from "../state/theme";
import { Button } from "./controls/Button";
import { Choice } from "./controls/Choice";
import { CopyButton } from "./controls/CopyButton";
import { UndoButton } from "./controls/UndoButton";

const GAMES = [
  ["slide", "Sliding tiles"],
  ["merge", "Merge game"],
] as const;

function History() {
  const undone = session.value[session.value.game].future.at(-1);
  return (
    <div class="row history">
      {screen.value !== "play" && <UndoButton iconOnly />}
      {undone && (
        <Button icon={Redo2} label="Redo" title={`Redo ${undone.name}`} onClick={() => perform(redo())} />
      )}
    </div>
  );
}

export function Header() {
  return (
    <header>
      <h1>
        <img src={iconUrl} alt="" width={30} height={30} />
        <span>tilesolve</span>
      </h1>
      <Choice
        label="Game"
        options={GAMES}
        value={setup.value.game}
        onChoose={(game) => navigate(chooseGame(game))}
      />
      <History />
      <div class="row">
        <CopyButton icon={Link} label="Copy link" text={link} iconOnly />
        <Button
          icon={dark.value ? Sun : Moon}
          label={dark.value ? "Use the light theme" : "Use the dark theme"}
          onClick={toggleTheme}
        />
      </div>
    </header>
  );
}
