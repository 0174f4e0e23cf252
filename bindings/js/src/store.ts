/** Tables in IndexedDB. The store only saves time, so each of its failures is passed over: the library checks
 * every table that it loads, and builds one that is missing or damaged. */
import { createStore, entries, set, type UseStore } from "idb-keyval";

export interface StoredTable {
  readonly name: string;
  readonly data: Blob;
}

/** A store that another tab has blocked never answers. */
const PATIENCE_MS = 1000;

let store: UseStore | undefined;

async function attempt<Result>(action: (store: UseStore) => Promise<Result>): Promise<Result | null> {
  try {
    store ??= createStore("tilesolve", "tables");
    const tooLate = new Promise<null>((resolve) => setTimeout(() => resolve(null), PATIENCE_MS));
    return await Promise.race([action(store), tooLate]);
  } catch {
    return null;
  }
}

export async function loadTables(): Promise<StoredTable[]> {
  const found = (await attempt((store) => entries<IDBValidKey, unknown>(store))) ?? [];
  return found.flatMap(([name, data]) =>
    typeof name === "string" && /^\w[\w.-]*$/.test(name) && data instanceof Blob ? [{ name, data }] : [],
  );
}

export async function saveTable({ name, data }: StoredTable): Promise<void> {
  await attempt((store) => set(name, data, store));
}
