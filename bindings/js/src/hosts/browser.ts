/** Workers start from a script held in memory, so that they need no network and no help from a bundler. */
import type { Host, Report } from "../messages.js";
import { loadTables, saveTable } from "../store.js";

/** A download may be slow, but not silent for this long. */
const STALL_MS = 15_000;

async function download(url: URL): Promise<Uint8Array<ArrayBuffer>> {
  const stall = new AbortController();
  const watch = () => setTimeout(() => stall.abort(new Error("the download stalled")), STALL_MS);
  let timer = watch();
  try {
    const response = await fetch(url, { signal: stall.signal });
    if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
    const parts = [];
    for (let part, reader = response.body.getReader(); !(part = await reader.read()).done;) {
      parts.push(part.value);
      clearTimeout(timer);
      timer = watch();
    }
    return new Uint8Array(await new Blob(parts).arrayBuffer());
  } catch (error) {
    stall.signal.throwIfAborted();
    throw error instanceof TypeError ? new Error("the server could not be reached") : error;
  } finally {
    clearTimeout(timer);
  }
}

const scriptUrls = new Map<string, string>();

export const host: Host = {
  // Read late, so that a server that renders pages can import the package.
  get cores() {
    return navigator.hardwareConcurrency;
  },
  sharesMemory: globalThis.crossOriginIsolated,
  store: { load: loadTables, save: saveTable },
  readFile: download,
  startThread(script, receive, fail) {
    const url =
      scriptUrls.get(script) ?? URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    scriptUrls.set(script, url);
    const worker = new Worker(url);
    worker.onmessage = ({ data }: MessageEvent<Report>) => receive(data);
    worker.onerror = (event) => fail(event.message || "the page may not start a worker from a blob");
    return { post: (order) => worker.postMessage(order), end: () => worker.terminate() };
  },
};
