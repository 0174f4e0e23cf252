/** The user's picture for the tiles. The session names it; its bytes stay in this browser's IndexedDB. */
import { computed, effect, signal } from "@preact/signals";
import { createStore, del, get, keys, set, type UseStore } from "idb-keyval";
import { choosePicture } from "../model/actions";
import type { Picture } from "../model/session";
import { perform, preferences, work } from "./session";

/** A camera's full size would make hundreds of tiles slow to draw. */
const MAX_PIXELS_A_SIDE = 1400;
/** For Undo, and for other tabs. */
const PICTURES_KEPT = 8;

const urls = signal<Readonly<Partial<Record<string, string>>>>({});
const named = computed(() => work.value.picture);

export const picture = computed(() => {
  const url = named.value && urls.value[named.value.id];
  return named.value && url ? { ...named.value, url } : null;
});
export const pictureFault = signal<string | null>(null);
/** Whether the tiles show their numbers. */
export const numbered = computed(() => !picture.value || preferences.value.showNumbers);

let store: UseStore | undefined;

/** Without the store, a picture lasts for this visit. */
async function withStore(action: (store: UseStore) => Promise<void>): Promise<void> {
  try {
    await action((store ??= createStore("tilesolve-pictures", "pictures")));
  } catch {
    return;
  }
}

function offer(id: string, bytes: Blob): void {
  urls.value = { ...urls.peek(), [id]: URL.createObjectURL(bytes) };
}

effect(() => {
  const id = named.value?.id;
  if (!id || urls.peek()[id]) return;
  void withStore(async (store) => {
    const bytes = await get<unknown>(id, store);
    if (bytes instanceof Blob) offer(id, bytes);
  });
});

/** Scales a picture down and stores it. */
async function keepPicture(file: Blob): Promise<Picture> {
  const image = await createImageBitmap(file);
  const scale = Math.min(1, MAX_PIXELS_A_SIDE / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  image.close();
  const [id, bytes] = [new Date().toISOString(), await canvas.convertToBlob()];
  offer(id, bytes);
  void withStore(async (store) => {
    await set(id, bytes, store);
    for (const old of (await keys(store)).slice(0, -PICTURES_KEPT)) await del(old, store);
  });
  return { id, aspect: canvas.width / canvas.height };
}

export async function openPicture(file: File): Promise<void> {
  try {
    perform(choosePicture(await keepPicture(file)));
    pictureFault.value = null;
  } catch {
    pictureFault.value = `“${file.name}” could not be read as a picture. Try a JPEG, PNG or WebP file.`;
  }
}
