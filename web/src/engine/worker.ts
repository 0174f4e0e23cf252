/** Runs one search at a time: first an answer from what is at hand, then the real search, once its network
 * and tables are here. */
import type { Wasm } from "@wasm/tilesolve.js";
import type { Puzzle } from "../model/board";
import { causeOf } from "../model/words";
import { Cache, CACHE_DIRECTORY } from "./cache";
import { fetchBytes } from "./download";
import type { Effort, FromWorker, Job, Progress } from "./messages";
import { Solver } from "./solver";
import { loadTables } from "./store";
import { instantiate } from "./wasm";

/** The addresses hold a hash of the contents, so a browser's cache never serves a replaced network. */
const NETWORK_URLS = import.meta.glob<string>("../../../nets/*.net", {
  query: "?url",
  import: "default",
  eager: true,
});

const FIRST_EFFORT = { slide: { seconds: 1e-6 }, merge: { seconds: 0.005 } };

function post(message: FromWorker): void {
  self.postMessage(message);
}

class Engine {
  private readonly solver: Solver;
  private readonly networks = new Set([0]);
  private cache: Cache | undefined;
  private lastNews = "";

  constructor(private readonly wasm: Wasm) {
    this.solver = new Solver(wasm);
  }

  async search(puzzle: Puzzle, effort: Effort): Promise<void> {
    const first = this.solver.search(puzzle, FIRST_EFFORT[puzzle.game], () => undefined);
    post({ kind: "first", answer: first });
    if (puzzle.game === "slide") await Promise.all([this.fetchNetwork(puzzle), this.openCache()]);
    this.lastNews = "";
    this.relay({ kind: "searching", bound: first.bound });
    const answer = this.solver.search(puzzle, effort, (progress) => this.relay(progress));
    this.handOverTables();
    post({ kind: "done", answer });
  }

  private async fetchNetwork({ board }: Puzzle): Promise<void> {
    const side = this.solver.networkSide(board);
    if (this.networks.has(side)) return;
    post({ kind: "fetching" });
    try {
      this.solver.addNetwork(await fetchBytes(NETWORK_URLS[`../../../nets/${side}.net`]));
      this.networks.add(side);
    } catch (error) {
      const message = `The network for this size could not be loaded, so solutions are longer. ${causeOf(error)}`;
      post({ kind: "warning", message });
    }
  }

  private async openCache(): Promise<void> {
    if (this.cache) return;
    this.cache = new Cache(this.wasm.FS, await loadTables());
    this.solver.setCache(CACHE_DIRECTORY);
  }

  /** Passes on only what is new, lest the page be flooded. */
  private relay(progress: Progress): void {
    const news = JSON.stringify(progress);
    if (news === this.lastNews) return;
    this.lastNews = news;
    post(progress);
    if (progress.kind === "searching") this.handOverTables();
  }

  /** The page stores them: this thread is too busy for IndexedDB, and may be ended at any moment. */
  private handOverTables(): void {
    for (const table of this.cache?.takeNew() ?? []) post({ kind: "table", table });
  }
}

let engine: Promise<Engine> | undefined;

async function perform({ compiled, search }: Job): Promise<void> {
  engine ??= instantiate(compiled).then((wasm) => new Engine(wasm));
  if (search) await (await engine).search(search.puzzle, search.effort);
}

self.onmessage = ({ data }: MessageEvent<Job>) => {
  perform(data).catch((error: unknown) => post({ kind: "failed", message: causeOf(error) }));
};
