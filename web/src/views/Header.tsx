import { Link, Moon, Sun } from "lucide-preact";
import iconUrl from "../icon.svg";
import { chooseGame, link, setup } from "../state/setup";
import { dark, toggleTheme } from "../state/theme";
import { Button } from "./controls/Button";
import { Choice } from "./controls/Choice";
import { CopyButton } from "./controls/CopyButton";

const GAMES = [
  ["slide", "Sliding tiles"],
  ["merge", "Merge game"],
] as const;

export function Header() {
  return (
    <header>
      <h1>
        <img src={iconUrl} alt="" width={30} height={30} />
        tilesolve
      </h1>
      <Choice label="Game" options={GAMES} value={setup.value.game} onChoose={chooseGame} />
      <div class="row">
        <CopyButton icon={Link} label="Copy link" text={link} />
        <Button
          icon={dark.value ? Sun : Moon}
          label={dark.value ? "Use the light theme" : "Use the dark theme"}
          onClick={toggleTheme}
        />
      </div>
    </header>
  );
}
