/** How tiles look, as the custom properties that styles/board.css reads. */
import { type Board, colOf, placesOf, rowOf, type Shape } from "../../model/board";
import type { Picture } from "../../state/picture";

export type Style = Record<string, string | number>;
export type Look = (value: number) => Style;

/** From teal in the first row to coral in the last. */
const HUE = { first: 205, last: 40 };

/** The picture covers the board as it would a frame, cropped evenly. Lengths are in cells. */
function pictureStyle({ url, aspect }: Picture, goal: Shape, home: number): Style {
  const width = Math.max(goal.cols, goal.rows * aspect);
  const height = width / aspect;
  return {
    "--picture": `url("${url}")`,
    "--picture-width": width,
    "--picture-height": height,
    "--picture-x": colOf(goal, home) + (width - goal.cols) / 2,
    "--picture-y": rowOf(goal, home) + (height - goal.rows) / 2,
  };
}

/** A tile's colour tells where it belongs, so a solved board is one smooth gradient. */
export function slidingLook(goal: Board, picture: Picture | null): Look {
  const digits = String(goal.cells.length - 1).length;
  const styles = placesOf(goal).map((home) => {
    const along = (rowOf(goal, home) + (0.4 * colOf(goal, home)) / (goal.cols - 1)) / (goal.rows - 0.6);
    const hue = HUE.first + (HUE.last - HUE.first) * along;
    return { "--hue": hue, "--digits": digits, ...(picture && pictureStyle(picture, goal, home)) };
  });
  return (value) => styles[value];
}

/** Each doubling turns the hue a step. */
export function mergeLook(value: number): Style {
  const doublings = Math.log2(value) - 1;
  return {
    "--hue": HUE.first - 33 * doublings,
    "--chroma": Math.min(0.14, 0.06 + 0.014 * doublings),
    "--digits": String(value).length,
  };
}
