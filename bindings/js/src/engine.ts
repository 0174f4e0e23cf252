/** The caller's end of a worker. A busy worker reads no messages, so a search is stopped by ending it. */
import { WORKER_SCRIPT } from "build:files";
import { messageOf, TilesolveError } from "./errors.js";
import { compile, networkFile } from "./files.js";
import { host } from "./hosts/browser.js";
import type { Order, Report, Start, Thread } from "./messages.js";
import type { Progress } from "./types.js";

/** Each has a stack of 8 MB in the memory that they share. */
const MAX_THREADS = 8;

type Listener = (progress: Progress) => void;

export class Engine {
  private readonly thread: Thread;
  private readonly networks = new Set([0]);
  private hasTables = false;
  private pending?: { resolve(value: unknown): void; reject(cause: unknown): void; listen?: Listener };
  ended = false;

  private constructor(script: string) {
    this.thread = host.startThread(
      script,
      (report) => this.receive(report),
      (cause) => this.end(new TilesolveError("internal", `the solver could not run: ${cause}`)),
    );
  }

  static async start(): Promise<Engine> {
    // A device that refuses the shared memory can still search on one thread.
    const threaded = host.sharesMemory && host.cores > 1 && (await Engine.startThreaded().catch(() => null));
    return threaded || Engine.from(WORKER_SCRIPT, { compiled: await compile("tilesolve.wasm"), threads: 1 });
  }

  static async startVision(): Promise<Engine> {
    const [scripts, compiled] = await Promise.all([import("build:vision"), compile("vision.wasm")]);
    return Engine.from(scripts.WORKER_SCRIPT, { compiled, threads: 1 });
  }

  private static async startThreaded(): Promise<Engine> {
    const [scripts, compiled] = await Promise.all([import("build:threaded"), compile("threaded.wasm")]);
    const threads = Math.min(host.cores, MAX_THREADS);
    return Engine.from(scripts.WORKER_SCRIPT, { compiled, threads, threadScript: scripts.THREAD_SCRIPT });
  }

  private static async from(script: string, start: Omit<Start, "kind">): Promise<Engine> {
    const engine = new Engine(script);
    await engine.ask({ kind: "start", ...start });
    return engine;
  }

  ask(order: Order, listen?: Listener): Promise<unknown> {
    if (this.ended) return Promise.reject(new TilesolveError("stopped", "the search was stopped"));
    this.thread.hold?.(true);
    this.thread.post(order);
    return new Promise((resolve, reject) => (this.pending = { resolve, reject, listen }));
  }

  /** Supplies the network of this side, unless that is 0, and the stored tables. */
  async equip(side: number, listen: Listener): Promise<void> {
    if (!this.networks.has(side)) await this.addNetwork(side, listen);
    if (!host.store || this.hasTables) return;
    this.hasTables = true;
    await this.ask({ kind: "tables", tables: await host.store.load() });
  }

  end(cause: unknown): void {
    this.ended = true;
    this.thread.end();
    this.pending?.reject(cause);
  }

  private async addNetwork(side: number, listen: Listener): Promise<void> {
    listen({ kind: "downloading" });
    try {
      await this.ask({ kind: "network", bytes: await networkFile(`${side}.net`) });
      this.networks.add(side);
    } catch (error) {
      const message = `the data for this size did not load, so solutions are longer: ${messageOf(error)}`;
      listen({ kind: "warning", message });
    }
  }

  private receive(report: Report): void {
    if (report.kind === "table") void host.store?.save(report.table);
    else if (report.kind === "done" || report.kind === "failed") this.settle(report);
    else this.pending?.listen?.(report);
  }

  private settle(report: Extract<Report, { kind: "done" | "failed" }>): void {
    this.thread.hold?.(false);
    if (report.kind === "done") this.pending?.resolve(report.value);
    else if (report.error[0] === "internal") this.end(new TilesolveError(...report.error));
    else this.pending?.reject(new TilesolveError(...report.error));
  }
}
