/** Reading a board from a screenshot or a photo. */
import { computed, effect, signal } from "@preact/signals";
import { namedGoal } from "../engine/library";
import { findBoard, type Sighting, straightened } from "../engine/scanning";
import { showScan } from "../model/actions";
import type { GameName } from "../model/board";
import { FIRST_CORNERS, type Scan } from "../model/scan";
import type { Setup } from "../model/setup";
import { causeOf } from "../model/words";
import { navigate } from "./navigation";
import { MAX_PIXELS_A_SIDE } from "./picture";
import { drawPicture, fetchPicture, notAPicture, storePicture, urlOf } from "./pictureStore";
import { address } from "./puzzle";
import { setup, work } from "./session";

/** Most screens keep every pixel. */
const LONGEST_SIDE = 2600;

const named = computed(() => work.value.scan);

export const scan = computed(() => {
  const url = named.value && urlOf(named.value.id);
  const isCurrent = JSON.stringify(named.value?.board) === JSON.stringify(setup.value.board);
  return named.value && url && isCurrent ? { ...named.value, url } : null;
});
export const scanning = signal(false);
export const scanFault = signal<string | null>(null);

let stopper: AbortController | undefined;

effect(() => void (named.value && fetchPicture(named.value.id)));

// A reading that comes late must not replace what the user has done meanwhile.
address.subscribe(() => {
  stopper?.abort();
  [scanning.value, scanFault.value] = [false, null];
});

async function pixelsOf(file: Blob | undefined): Promise<ImageData> {
  if (!file) throw new Error("the picture is no longer stored, so choose it again");
  const pen = await drawPicture(file, LONGEST_SIDE);
  return pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
}

/** Numbered tiles do not tell their goal, so one that the user has chosen stays. */
function goalOf({ board, goal }: Sighting): Partial<Setup> {
  if (!goal) return {};
  const isUsual = goal.cells.join() === namedGoal("blank-last", board).cells.join();
  if (!isUsual) return { goal: "own", ownGoal: goal };
  const own = setup.value.ownGoal?.cells.toSorted().join();
  return setup.value.goal === "own" && own !== goal.cells.toSorted().join() ? { goal: "blank-last" } : {};
}

type Asked = Pick<Scan, "id" | "reference" | "size"> & Partial<Pick<Scan, "corners">>;

async function read(asked: Asked, games: readonly GameName[], signal: AbortSignal): Promise<void> {
  const { id, size, corners } = asked;
  const pixels = await pixelsOf(await fetchPicture(id));
  const reference = asked.reference ? await pixelsOf(await fetchPicture(asked.reference)) : undefined;
  let seen: Sighting | null = null;
  for (const game of games)
    seen ??= await findBoard(pixels, game, { reference, size: size ?? undefined, corners, signal });
  const tiles = seen?.goal && (await straightened(pixels, seen, MAX_PIXELS_A_SIDE));
  signal.throwIfAborted();
  const { game, board, doubtful } = seen ?? { ...setup.value, doubtful: [] };
  const shown: Scan = {
    ...asked,
    aspect: pixels.width / pixels.height,
    corners: seen?.corners ?? corners ?? FIRST_CORNERS,
    found: Boolean(seen),
    doubtful,
    board,
  };
  const picture = tiles
    ? { id: storePicture(tiles), aspect: board.cols / board.rows, tiles: board }
    : undefined;
  navigate(showScan(game, shown, seen ? goalOf(seen) : {}, picture));
}

async function start(
  asked: () => Promise<Asked>,
  games: readonly GameName[] = [setup.value.game],
): Promise<void> {
  stopper?.abort();
  const { signal } = (stopper = new AbortController());
  [scanning.value, scanFault.value] = [true, null];
  try {
    await read(await asked(), games, signal);
  } catch (error) {
    if (!signal.aborted) scanFault.value = causeOf(error);
  }
  if (!signal.aborted) scanning.value = false;
}

async function keep(file: File): Promise<string> {
  const image = await createImageBitmap(file).catch(() => Promise.reject(new Error(notAPicture(file))));
  image.close();
  return storePicture(file);
}

/** A picture of the other game's board opens that game. */
export function scanFile(file: File): Promise<void> {
  const games = setup.value.game === "slide" ? (["slide", "merge"] as const) : (["merge", "slide"] as const);
  return start(async () => ({ id: await keep(file), reference: null, size: null }), games);
}

function askedOf({ id, reference, size, corners, found }: Scan): Asked {
  const isPlaced = found || JSON.stringify(corners) !== JSON.stringify(FIRST_CORNERS);
  return { id, reference, size, ...(isPlaced && { corners }) };
}

export function scanAgain(shown: Scan, change: Partial<Asked>): void {
  void start(() => Promise.resolve({ ...askedOf(shown), ...change }));
}

export function chooseReference(shown: Scan, file: File): Promise<void> {
  return start(async () => ({ ...askedOf(shown), reference: await keep(file) }));
}
