/** How tiles look, as the custom properties that styles/board.css reads. */
import { computed } from "@preact/signals";
import { colOf, type Label, rowOf, type Shape } from "../../model/board";
import { type Draft, isTile } from "../../model/draft";
import { picture } from "../../state/picture";
import { readings } from "../../state/puzzle";
import { setup } from "../../state/session";

type Style = Record<string, string | number>;
export type Look = (face: string) => Style;

/** From teal in the first row to coral in the last. */
const HUE = { first: 205, last: 40 };

/** The picture covers the board as it would a frame, cropped evenly. Lengths are in cells. */
function pictureStyle({ url, aspect }: { url: string; aspect: number }, goal: Shape, home: number): Style {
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

/** For each cell of the goal, where its colour lies from 0 to 1. It tells where a tile belongs, so a solved board
 * is one smooth gradient, except that tiles which are alike look alike. */
function shadesOf(goal: Draft, label: Label | null): number[] {
  const tiles = goal.cells.filter(isTile);
  const kinds = [...new Set(tiles)];
  return goal.cells.map((face, home) => {
    const [row, col] = [rowOf(goal, home), colOf(goal, home)];
    if (label === "rows") return row / (goal.rows - 1);
    if (label === "columns") return col / (goal.cols - 1);
    if (label === "fringe") return Math.min(row, col) / (Math.min(goal.rows, goal.cols) - 1);
    if (kinds.length < tiles.length) return kinds.indexOf(face) / Math.max(1, kinds.length - 1);
    return (row + (0.4 * col) / (goal.cols - 1)) / (goal.rows - 0.6);
  });
}

/** A tile that has no home is grey. */
function slidingLook(goal: Draft, faces: readonly string[]): Look {
  const digits = Math.max(...[...faces, String(faces.length - 1)].map((face) => face.length));
  const shown = picture.value;
  const styles = new Map<string, Style>();
  shadesOf(goal, setup.value.label).forEach((shade, home) => {
    const hue = HUE.first + (HUE.last - HUE.first) * shade;
    const place = shown?.tiles ? shown.tiles.cells.indexOf(goal.cells[home]) : home;
    styles.set(goal.cells[home], {
      "--hue": hue,
      "--digits": digits,
      ...(shown && place >= 0 && pictureStyle(shown, goal, place)),
    });
  });
  return (face) => styles.get(face) ?? { "--hue": HUE.first, "--chroma": 0.01, "--digits": digits };
}

/** Each doubling turns the hue a step. */
function mergeLook(face: string): Style {
  const doublings = Math.log2(Number(face)) - 1;
  return {
    "--hue": HUE.first - 33 * doublings,
    "--chroma": Math.min(0.14, 0.06 + 0.014 * doublings),
    "--digits": face.length,
  };
}

export const look = computed((): Look => {
  const { board, goal } = readings.value;
  return goal ? slidingLook({ ...setup.value.board, cells: goal.faces }, board.faces) : mergeLook;
});
