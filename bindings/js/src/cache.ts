/** A worker's table directory. Stored tables appear in it as links to blobs, so only those that a search opens
 * are ever read. */
import type { Files } from "emscripten:module";
import type { StoredTable } from "./store.js";

declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

export const CACHE_DIRECTORY = "/tables";
const EIO = 29;

export class Cache {
  private mounts = 0;

  constructor(
    private readonly files: Files,
    stored: readonly StoredTable[],
  ) {
    // A blob whose file the browser has lost must reach the library as a read error, not an exception.
    files.filesystems.WORKERFS.reader = {
      readAsArrayBuffer(blob) {
        try {
          return new FileReaderSync().readAsArrayBuffer(blob);
        } catch {
          throw new files.ErrnoError(EIO);
        }
      },
    };
    files.mkdir(CACHE_DIRECTORY);
    for (const table of stored) this.link(table);
  }

  /** The tables written since the last call. Each file gives way to a link, which frees its memory. */
  takeNew(): StoredTable[] {
    return this.files.readdir(CACHE_DIRECTORY).flatMap((name) => {
      const path = `${CACHE_DIRECTORY}/${name}`;
      if (!this.files.isFile(this.files.lstat(path).mode)) return [];
      const table = { name, data: new Blob([this.files.readFile(path)]) };
      // Emscripten still finds a link that a rebuilt table was renamed over, so there may be two to remove.
      while (this.files.analyzePath(path, true).exists) this.files.unlink(path);
      this.link(table);
      return [table];
    });
  }

  private link(table: StoredTable): void {
    const mount = `/blob${this.mounts++}`;
    this.files.mkdir(mount);
    this.files.mount(this.files.filesystems.WORKERFS, { blobs: [table] }, mount);
    this.files.symlink(`${mount}/${table.name}`, `${CACHE_DIRECTORY}/${table.name}`);
  }
}
