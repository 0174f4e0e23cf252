/** The script of a worker that reads pictures. */
import type { Wasm } from "emscripten:module";
import { instantiate } from "./call.js";
import { serve } from "./serve.js";
import { readPicture } from "./vision.js";

let wasm: Wasm;

serve(async (order) => {
  if (order.kind === "start") wasm = await instantiate(order.compiled);
  return order.kind === "picture" ? readPicture(wasm, order.request) : null;
});
