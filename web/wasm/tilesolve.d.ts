/** What Emscripten makes of the functions in exports.txt. include/tilesolve.h describes them. */
declare module "@wasm/tilesolve.js" {
  export type Pointer = number;
  export type Code = number;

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

  export interface Wasm {
    readonly HEAPU8: Uint8Array;
    readonly FS: Files;
    UTF8ToString(text: Pointer): string;
    addFunction(callback: (...values: never[]) => void, signature: string): Pointer;
    removeFunction(callback: Pointer): void;
    _malloc(size: number): Pointer;
    _free(block: Pointer): void;

    _tilesolve_make_goal(goal: number, rows: number, cols: number, cells: Pointer, error: Pointer): Code;
    _tilesolve_is_solvable(board: Pointer, goal: Pointer, solvable: Pointer, error: Pointer): Code;
    _tilesolve_shuffle(goal: Pointer, seed: Pointer, cells: Pointer, error: Pointer): Code;
    _tilesolve_merge_shuffle(rows: number, cols: number, seed: Pointer, cells: Pointer, error: Pointer): Code;

    _tilesolve_format_name(format: number): Pointer;
    _tilesolve_reader_from_text(game: number, text: Pointer, size: number): Pointer;
    _tilesolve_reader_set_format(reader: Pointer, format: number): void;
    _tilesolve_reader_set_size(reader: Pointer, rows: number, cols: number): void;
    _tilesolve_reader_set_notes(reader: Pointer, note: Pointer, context: Pointer): void;
    _tilesolve_read_board(reader: Pointer, board: Pointer, error: Pointer): Code;
    _tilesolve_reader_free(reader: Pointer): void;

    _tilesolve_new(): Pointer;
    _tilesolve_set_time(solver: Pointer, seconds: number): void;
    _tilesolve_set_width(solver: Pointer, width: number): void;
    _tilesolve_set_optimal(solver: Pointer, optimal: boolean): void;
    _tilesolve_set_progress(solver: Pointer, progress: Pointer, context: Pointer): void;
    _tilesolve_set_cache(solver: Pointer, directory: Pointer, error: Pointer): Code;
    _tilesolve_network_side(rows: number, cols: number): number;
    _tilesolve_add_network(solver: Pointer, bytes: Pointer, size: number, error: Pointer): Code;
    _tilesolve_solve(solver: Pointer, board: Pointer, goal: Pointer, result: Pointer, error: Pointer): Code;
    _tilesolve_merge(
      solver: Pointer,
      board: Pointer,
      rule: number,
      maxMoves: number,
      result: Pointer,
      error: Pointer,
    ): Code;
  }

  export default function create(options: {
    instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): object;
  }): Promise<Wasm>;
}
