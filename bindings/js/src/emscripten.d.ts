/** What the build supplies: Emscripten's module, and values that build.js writes. */
declare module "emscripten:module" {
  export type Pointer = number;

  export interface Files {
    readonly filesystems: { readonly WORKERFS: { reader: { readAsArrayBuffer(blob: Blob): ArrayBuffer } } };
    readonly ErrnoError: new (errno: number) => Error;
    mkdir(path: string): void;
    mount(type: unknown, options: { blobs: { name: string; data: Blob }[] }, path: string): void;
    symlink(target: string, path: string): void;
    readdir(path: string): string[];
    readFile(path: string): Uint8Array<ArrayBuffer>;
    lstat(path: string): { mode: number };
    analyzePath(path: string, keepLink: boolean): { exists: boolean };
    isFile(mode: number): boolean;
    unlink(path: string): void;
  }

  export type Wasm = {
    readonly HEAPU8: Uint8Array;
    readonly FS: Files;
    UTF8ToString(text: Pointer): string;
    addFunction(callback: (...values: never[]) => unknown, signature: string): Pointer;
    removeFunction(callback: Pointer): void;
    _malloc(size: number): Pointer;
    _free(block: Pointer): void;
  } & Record<`_tilesolve_${string}`, (...values: (number | bigint | boolean)[]) => number>;

  export default function createModule(options: object): Promise<Wasm>;
}

declare module "build:files" {
  export const FILES: Readonly<Record<string, URL>>;
  export const WORKER_SCRIPT: string;
}

declare module "build:threaded" {
  export const WORKER_SCRIPT: string;
  export const THREAD_SCRIPT: string;
}

declare module "build:vision" {
  export const WORKER_SCRIPT: string;
}
