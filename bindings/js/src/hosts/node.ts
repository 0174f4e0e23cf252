import { readFile } from "node:fs/promises";
import { cpus } from "node:os";
import { Worker } from "node:worker_threads";
import type { Host } from "../messages.js";

/** Gives the worker's script the two members of a browser's `self` that it uses. */
const PRELUDE = `const port = require("node:worker_threads").parentPort;
const self = { postMessage: (report) => port.postMessage(report) };
port.on("message", (data) => self.onmessage({ data }));
`;

export const host: Host = {
  cores: cpus().length,
  sharesMemory: false,
  readFile: async (url) => new Uint8Array(await readFile(url)),
  startThread(script, receive, fail) {
    // The process's own flags, such as --input-type, could change how the script is read.
    const worker = new Worker(PRELUDE + script, { eval: true, execArgv: [] });
    worker.on("message", receive).on("error", (error) => fail(error.message));
    return {
      post: (order) => worker.postMessage(order),
      hold: (held) => (held ? worker.ref() : worker.unref()),
      end: () => void worker.terminate(),
    };
  },
};
