/** The user's picture for the tiles. */
import { computed, effect, signal } from "@preact/signals";
import { choosePicture } from "../model/actions";
import { sameShape } from "../model/board";
import { drawPicture, fetchPicture, notAPicture, storePicture, urlOf } from "./pictureStore";
import { perform, preferences, setup, work } from "./session";

/** A camera's full size would make hundreds of tiles slow to draw. */
export const MAX_PIXELS_A_SIDE = 1400;

const named = computed(() => work.value.picture);

export const picture = computed(() => {
  const url = named.value && urlOf(named.value.id);
  const fits = !named.value?.tiles || sameShape(named.value.tiles, setup.value.board);
  return named.value && url && fits ? { ...named.value, url } : null;
});
export const pictureFault = signal<string | null>(null);
/** Whether the tiles show their numbers. */
export const numbered = computed(() => !picture.value || preferences.value.showNumbers);

effect(() => void (named.value && fetchPicture(named.value.id)));

export async function openPicture(file: File): Promise<void> {
  try {
    const { canvas } = await drawPicture(file, MAX_PIXELS_A_SIDE);
    const id = storePicture(await canvas.convertToBlob());
    perform(choosePicture({ id, aspect: canvas.width / canvas.height }));
    pictureFault.value = null;
  } catch {
    pictureFault.value = notAPicture(file);
  }
}
