/** The pictures that the session names. Their bytes stay in this browser's IndexedDB. */
import { signal } from "@preact/signals";
import { createStore, del, get, keys, set, type UseStore } from "idb-keyval";
import { session } from "./session";

/** Beside those in use: for Undo, and for other tabs. */
const PICTURES_KEPT = 8;

const held = signal<Readonly<Partial<Record<string, { bytes: Blob; url: string }>>>>({});
let store: UseStore | undefined;
let added = 0;

/** Without the store, a picture lasts for this visit. */
async function withStore(action: (store: UseStore) => Promise<void>): Promise<void> {
  try {
    await action((store ??= createStore("tilesolve-pictures", "pictures")));
  } catch {
    return;
  }
}

function hold(id: string, bytes: Blob): void {
  held.value = { ...held.peek(), [id]: held.peek()[id] ?? { bytes, url: URL.createObjectURL(bytes) } };
}

export async function fetchPicture(id: string): Promise<Blob | undefined> {
  if (!held.peek()[id])
    await withStore(async (store) => {
      const bytes = await get<unknown>(id, store);
      if (bytes instanceof Blob) hold(id, bytes);
    });
  return held.peek()[id]?.bytes;
}

/** Undefined until it has been fetched. */
export function urlOf(id: string): string | undefined {
  return held.value[id]?.url;
}

function idsInUse(): unknown[] {
  const { slide, merge } = session.peek();
  return [slide.present, merge.present].flatMap(({ picture, scan }) => [
    picture?.id,
    scan?.id,
    scan?.reference,
  ]);
}

/** Returns its id. Ids sort by age. */
export function storePicture(bytes: Blob): string {
  const id = `${new Date().toISOString()} ${added++}`;
  hold(id, bytes);
  void withStore(async (store) => {
    await set(id, bytes, store);
    const spare = (await keys(store)).filter((key) => !idsInUse().includes(key));
    for (const old of spare.slice(0, -PICTURES_KEPT)) await del(old, store);
  });
  return id;
}

/** Upright, and with no side longer than this. */
export async function drawPicture(
  file: Blob,
  longestSide: number,
): Promise<OffscreenCanvasRenderingContext2D> {
  const image = await createImageBitmap(file);
  const scale = Math.min(1, longestSide / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("the picture is too large for this browser");
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  image.close();
  return pen;
}

export function notAPicture(file: File): string {
  return `“${file.name}” could not be read as a picture. Try a JPEG, PNG or WebP file.`;
}
