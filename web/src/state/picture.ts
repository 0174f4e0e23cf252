/** The user's picture for the tiles. It is held as a blob in this tab and nowhere else. */
import { signal } from "@preact/signals";

export interface Picture {
  readonly url: string;
  /** Width over height. */
  readonly aspect: number;
}

/** A camera's full size would make hundreds of tiles slow to draw. */
const MAX_PIXELS_A_SIDE = 1400;

export const picture = signal<Picture | null>(null);
export const pictureFault = signal<string | null>(null);
export const showNumbers = signal(true);

async function scaledDown(file: Blob): Promise<Picture> {
  const image = await createImageBitmap(file);
  const scale = Math.min(1, MAX_PIXELS_A_SIDE / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  image.close();
  return { url: URL.createObjectURL(await canvas.convertToBlob()), aspect: canvas.width / canvas.height };
}

export function removePicture(): void {
  if (picture.value) URL.revokeObjectURL(picture.value.url);
  picture.value = pictureFault.value = null;
}

export async function choosePicture(file: File): Promise<void> {
  try {
    const next = await scaledDown(file);
    removePicture();
    picture.value = next;
  } catch {
    pictureFault.value = `“${file.name}” could not be read as a picture. Try a JPEG, PNG or WebP file.`;
  }
}
