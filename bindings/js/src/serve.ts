/** A worker's end of its messages. */
import { messageOf, TilesolveError } from "./errors.js";
import type { Order, Report } from "./messages.js";

export function post(report: Report): void {
  self.postMessage(report);
}

export function serve(perform: (order: Order) => Promise<unknown>): void {
  self.onmessage = ({ data }: MessageEvent<Order>) => {
    perform(data).then(
      (value) => post({ kind: "done", value }),
      (error: unknown) => {
        const { code, reason, line, cell } =
          error instanceof TilesolveError ? error : new TilesolveError("internal", messageOf(error));
        post({ kind: "failed", error: [code, reason, line, cell] });
      },
    );
  };
}
