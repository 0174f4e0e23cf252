import type { ComponentChildren, HTMLAttributes } from "preact";
import type { Shape } from "../../model/board";
import { numbered, picture } from "../../state/picture";

interface Props extends HTMLAttributes<HTMLDivElement> {
  shape: Shape;
  children: ComponentChildren;
}

/** The frame of a board, as large as its room allows. */
export function Tray({ shape, children, ...grid }: Props) {
  return (
    <div class="room">
      <div
        class="tray"
        style={{ "--rows": shape.rows, "--cols": shape.cols }}
        data-picture={picture.value ? (numbered.value ? "numbered" : "bare") : undefined}
      >
        <div class="cells" {...grid}>
          {children}
        </div>
      </div>
    </div>
  );
}
