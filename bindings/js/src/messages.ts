/** What passes between a caller's thread and a worker. Each order is answered by "done" or "failed". */
import type { ErrorCode } from "./errors.js";
import type { Request } from "./solver.js";
import type { StoredTable } from "./store.js";
import type { Progress } from "./types.js";
import type { PictureRequest } from "./vision.js";

export interface Start {
  readonly kind: "start";
  readonly compiled: WebAssembly.Module;
  readonly threads: number;
  /** What each further thread runs. */
  readonly threadScript?: string;
}

export type Order =
  | Start
  | { readonly kind: "tables"; readonly tables: readonly StoredTable[] }
  | { readonly kind: "network"; readonly bytes: Uint8Array }
  | { readonly kind: "picture"; readonly request: PictureRequest }
  | { readonly kind: "search"; readonly request: Request };

export type Report =
  | Progress
  | { readonly kind: "table"; readonly table: StoredTable }
  | { readonly kind: "done"; readonly value: unknown }
  /** The arguments of a TilesolveError, since an error loses its class on the way. */
  | { readonly kind: "failed"; readonly error: [ErrorCode, string, (number | null)?, (number | null)?] };

/** A worker, in Node or in a browser. */
export interface Thread {
  post(order: Order): void;
  /** Whether it keeps the process alive. */
  hold?(held: boolean): void;
  end(): void;
}

export interface Host {
  readonly cores: number;
  /** Several threads can share one search. */
  readonly sharesMemory: boolean;
  /** Tables outlast a worker. */
  readonly store?: { load(): Promise<StoredTable[]>; save(table: StoredTable): Promise<void> };
  readFile(url: URL): Promise<Uint8Array<ArrayBuffer>>;
  startThread(script: string, receive: (report: Report) => void, fail: (cause: string) => void): Thread;
}
