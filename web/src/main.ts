/** The rest of the page needs the library, so it is loaded apart: then a failure can still be explained. */
import { causeOf } from "./model/words";

function explain(error: unknown): string {
  if (!("WebAssembly" in window) || error instanceof WebAssembly.CompileError)
    return "It needs a browser with WebAssembly SIMD, and an undamaged download.";
  return `Part of it did not load. ${causeOf(error)} Check the connection, and try again.`;
}

try {
  const { start } = await import("./start");
  start();
} catch (error) {
  const apology = Object.assign(document.createElement("p"), { className: "apology" });
  const retry = Object.assign(document.createElement("button"), {
    className: "button",
    textContent: "Try again",
  });
  retry.onclick = () => location.reload();
  apology.append(`tilesolve could not start. ${explain(error)}`, retry);
  document.body.replaceChildren(apology);
}
