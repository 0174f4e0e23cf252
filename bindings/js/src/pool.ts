/** Workers are kept between calls, with their networks and tables. Calls past the limit wait their turn. */
import { Engine } from "./engine.js";
import { host } from "./hosts/browser.js";

/** Even on few cores, a brief search should not wait for a long one. */
const LEAST_LIMIT = 4;

const idle: Promise<Engine>[] = [];
const waiting: (() => void)[] = [];
let busy = 0;

/** Starts a worker ahead of need, so that the next search does not wait for one. */
export function prepare(): void {
  if (idle.length) return;
  idle.push(Engine.start());
  // The call that takes this worker reports its failure.
  idle[0].catch(() => undefined);
}

async function lend<Result>(
  work: (engine: Engine) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  signal?.throwIfAborted();
  const engine = await (idle.pop() ?? Engine.start());
  const stop = () => engine.end(signal?.reason);
  signal?.addEventListener("abort", stop);
  try {
    signal?.throwIfAborted();
    return await work(engine);
  } finally {
    signal?.removeEventListener("abort", stop);
    if (!engine.ended) idle.push(Promise.resolve(engine));
  }
}

async function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  if (busy < Math.max(host.cores, LEAST_LIMIT)) busy++;
  else await new Promise<void>((resolve) => waiting.push(resolve));
  try {
    return await work();
  } finally {
    const next = waiting.shift();
    if (next) next();
    else busy--;
  }
}

/** An abort rejects the promise at once, even while the work waits for its turn or for a download.
 * @internal */
export function withEngine<Result>(work: (engine: Engine) => Promise<Result>, signal?: AbortSignal) {
  return new Promise<Result>((resolve, reject) => {
    const abort = () => reject(signal?.reason as Error);
    signal?.throwIfAborted();
    signal?.addEventListener("abort", abort);
    inTurn(() => lend(work, signal))
      .finally(() => signal?.removeEventListener("abort", abort))
      .then(resolve, reject);
  });
}
