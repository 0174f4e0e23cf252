/** The package's own files, each loaded once and only when it is needed. */
import { FILES } from "build:files";
import { instantiate } from "./call.js";
import { messageOf, TilesolveError } from "./errors.js";
import { host } from "./hosts/browser.js";
import { Library } from "./library.js";

/** Keeps each result, but not a failure, so that a later call tries again. */
function kept<Result>(make: (name: string) => Promise<Result>): (name: string) => Promise<Result> {
  const results = new Map<string, Promise<Result>>();
  return (name) => {
    const result = results.get(name) ?? make(name);
    results.set(name, result);
    result.catch(() => results.delete(name));
    return result;
  };
}

async function readFile(name: string): Promise<Uint8Array<ArrayBuffer>> {
  try {
    return await host.readFile(FILES[name]);
  } catch (error) {
    throw new TilesolveError("io", messageOf(error));
  }
}

export const networkFile = kept(readFile);

/** Not compiled as it streams, which fails on a server that does not know the file's type. */
export const compile = kept(async (name) => WebAssembly.compile(await readFile(name)));

const library = kept(async (name) => new Library(await instantiate(await compile(name))));

/** The functions that search nothing, to be called without waiting. */
export function load(): Promise<Library> {
  return library("tilesolve.wasm");
}
