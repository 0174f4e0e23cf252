/** The page's end of a worker. A busy worker reads no messages, and shared memory needs headers that a static
 * host may not send, so a search is stopped by ending its worker. What it found has been reported by then. */
import type { Puzzle } from "../model/board";
import { compiled } from "./library";
import type { Effort, FromWorker, Job, Report } from "./messages";
import { saveTable } from "./store";

export class Searcher {
  private worker: Worker | null = null;
  private listener: ((report: Report) => void) | null = null;

  /** Starts the worker ahead of need, so that the first answer does not wait for it. */
  prepare(): void {
    this.send(null);
  }

  /** Stops any earlier search. The last report is "done" or "failed". */
  search(puzzle: Puzzle, effort: Effort, listener: (report: Report) => void): void {
    this.stop();
    this.listener = listener;
    this.send({ puzzle, effort });
  }

  stop(): void {
    if (!this.listener) return;
    this.listener = null;
    this.discardWorker();
    this.prepare();
  }

  private send(search: Job["search"]): void {
    this.worker ??= this.startWorker();
    this.worker.postMessage({ compiled, search } satisfies Job);
  }

  private startWorker(): Worker {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (data.kind === "table") void saveTable(data.table);
      else this.receive(data);
    };
    worker.onerror = () => this.receive({ kind: "failed", message: "The solver could not be started." });
    return worker;
  }

  private discardWorker(): void {
    if (!this.worker) return;
    this.worker.onmessage = this.worker.onerror = null;
    this.worker.terminate();
    this.worker = null;
  }

  private receive(report: Report): void {
    const { listener } = this;
    if (report.kind === "done" || report.kind === "failed") this.listener = null;
    if (report.kind === "failed") this.discardWorker();
    listener?.(report);
  }
}
