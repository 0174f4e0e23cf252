/** The rest of the page needs the library, so it is loaded apart: then a failure can still be explained. */
try {
  const { start } = await import("./start");
  start();
} catch (error) {
  const apology = document.createElement("p");
  apology.className = "apology";
  apology.textContent = `tilesolve could not start. It needs a browser with WebAssembly SIMD. (${String(error)})`;
  document.body.replaceChildren(apology);
}

export {};
