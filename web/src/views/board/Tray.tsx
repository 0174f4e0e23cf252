import type { ComponentChildren, HTMLAttributes } from "preact";
import type { GameName, Shape } from "../../model/board";
import { picture, showNumbers } from "../../state/picture";

interface Props extends HTMLAttributes<HTMLDivElement> {
  game: GameName;
  shape: Shape;
  children: ComponentChildren;
}

/** The frame of a board, as large as its room allows. */
export function Tray({ game, shape, children, ...grid }: Props) {
  const pictured = game === "slide" && picture.value !== null;
  return (
    <div class="room">
      <div
        class="tray"
        style={{ "--rows": shape.rows, "--cols": shape.cols }}
        data-picture={pictured ? (showNumbers.value ? "numbered" : "bare") : undefined}
      >
        <div class="cells" {...grid}>
          {children}
        </div>
      </div>
    </div>
  );
}
