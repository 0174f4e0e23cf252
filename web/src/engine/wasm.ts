/** Calling the library: making an instance, and passing values through its memory. */
import create, { type Code, type Pointer, type Wasm } from "@wasm/tilesolve.js";
import type { Board, Shape } from "../model/board";

/** Where wasm32 puts the fields of the public structs. The header promises that they never move. */
export const LAYOUT = {
  error: { line: 8, message: 16, size: 256 },
  board: { rows: 0, cols: 4, cells: 8 },
  progress: { event: 0, moves: 4, message: 8, lowerBound: 24, fraction: 48 },
  result: { status: 0, moves: 4, lowerBound: 16, nodes: 24, seconds: 32 },
  mergeResult: { fewest: 4, moves: 8, upperBound: 32, nodes: 40, seconds: 48 },
} as const;

export function instantiate(compiled: WebAssembly.Module): Promise<Wasm> {
  return new Promise((resolve, reject) => {
    create({
      instantiateWasm(imports, receive) {
        WebAssembly.instantiate(compiled, imports).then(receive, reject);
        return {};
      },
    }).then(resolve, reject);
  });
}

/** The memory lent to one call of the library. */
export class Call {
  private readonly releases: (() => void)[] = [];

  private constructor(private readonly wasm: Wasm) {}

  static run<Result>(wasm: Wasm, body: (call: Call) => Result): Result {
    const call = new Call(wasm);
    try {
      return body(call);
    } finally {
      for (const release of call.releases.reverse()) release();
    }
  }

  /** Made anew each time, since the memory is replaced when it grows. */
  private get memory(): DataView {
    return new DataView(this.wasm.HEAPU8.buffer);
  }

  /** Takes a new object of the library's, and frees it after the call. */
  own(object: Pointer, free: (object: Pointer) => void): Pointer {
    if (!object) throw new Error("out of memory");
    this.releases.push(() => free(object));
    return object;
  }

  allocate(size: number): Pointer {
    return this.own(this.wasm._malloc(size + 1), (block) => this.wasm._free(block));
  }

  pass(array: ArrayBufferView): Pointer {
    const block = this.allocate(array.byteLength);
    this.wasm.HEAPU8.set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength), block);
    return block;
  }

  passText(text: string): Pointer {
    return this.pass(new TextEncoder().encode(`${text}\0`));
  }

  passBoard({ rows, cols, cells }: Board): Pointer {
    return this.pass(Uint32Array.of(rows, cols, this.pass(Uint32Array.from(cells))));
  }

  passFunction(signature: string, callback: (...values: never[]) => void): Pointer {
    return this.own(this.wasm.addFunction(callback, signature), (slot) => this.wasm.removeFunction(slot));
  }

  /** Runs a function that can fail, and throws its message if it does. */
  check(action: (error: Pointer) => Code): void {
    const error = this.allocate(LAYOUT.error.size);
    if (action(error) === 0) return;
    const message = this.wasm.UTF8ToString(error + LAYOUT.error.message);
    throw new Error(withLine(this.uint64At(error + LAYOUT.error.line), message));
  }

  /** Runs a function that hands back a pointer. */
  fetchPointer(action: (out: Pointer, error: Pointer) => Code): Pointer {
    const out = this.allocate(4);
    this.check((error) => action(out, error));
    return this.uint32At(out);
  }

  /** Runs a function that writes a board's cells. */
  fetchBoard(shape: Shape, action: (cells: Pointer, error: Pointer) => Code): Board {
    const cells = this.allocate(4 * shape.rows * shape.cols);
    this.check((error) => action(cells, error));
    return this.cellsAt(shape, cells);
  }

  boolAt(field: Pointer): boolean {
    return this.memory.getUint8(field) !== 0;
  }

  uint32At(field: Pointer): number {
    return this.memory.getUint32(field, true);
  }

  uint64At(field: Pointer): number {
    return Number(this.memory.getBigUint64(field, true));
  }

  doubleAt(field: Pointer): number {
    return this.memory.getFloat64(field, true);
  }

  /** The string that a field points to. */
  textAt(field: Pointer): string {
    return this.wasm.UTF8ToString(this.uint32At(field));
  }

  boardAt(board: Pointer): Board {
    const { rows, cols, cells } = LAYOUT.board;
    const shape = { rows: this.uint32At(board + rows), cols: this.uint32At(board + cols) };
    return this.cellsAt(shape, this.uint32At(board + cells));
  }

  private cellsAt({ rows, cols }: Shape, cells: Pointer): Board {
    return { rows, cols, cells: Array.from(new Uint32Array(this.wasm.HEAPU8.buffer, cells, rows * cols)) };
  }
}

export function withLine(line: number, message: string): string {
  return line ? `line ${line}: ${message}` : message;
}
