/** A worker's script: one solver, and one order at a time. */
import type { Wasm } from "emscripten:module";
import { Cache, CACHE_DIRECTORY } from "./cache.js";
import { instantiate } from "./call.js";
import type { Order, Start } from "./messages.js";
import { post, serve } from "./serve.js";
import { type Request, Solver } from "./solver.js";

let wasm: Wasm;
let solver: Solver;
let cache: Cache | undefined;

async function start({ compiled, threads, threadScript }: Start): Promise<void> {
  const url = threadScript && URL.createObjectURL(new Blob([threadScript], { type: "text/javascript" }));
  const forThreads = { helperThreads: threads - 1, mainScriptUrlOrBlob: url, locateFile: () => url };
  wasm = await instantiate(compiled, url ? forThreads : {});
  solver = new Solver(wasm, threads);
}

/** The caller's thread stores them: this one is too busy for IndexedDB, and may be ended at any moment. */
function handOverTables(): void {
  for (const table of cache?.takeNew() ?? []) post({ kind: "table", table });
}

function search(request: Request): unknown {
  let lastNews = "";
  const value = solver.search(request, (progress) => {
    // Only what is new is passed on, lest the caller be flooded.
    const news = JSON.stringify(progress);
    if (news === lastNews) return;
    lastNews = news;
    post(progress);
    if (progress.kind === "searching") handOverTables();
  });
  handOverTables();
  return value;
}

async function perform(order: Order): Promise<unknown> {
  switch (order.kind) {
    case "search":
      return search(order.request);
    case "start":
      await start(order);
      break;
    case "network":
      solver.addNetwork(order.bytes);
      break;
    case "tables":
      cache = new Cache(wasm.FS, order.tables);
      solver.setCache(CACHE_DIRECTORY);
  }
  return null;
}

serve(perform);
