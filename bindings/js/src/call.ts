/** Calling the library: making an instance, and passing values through its memory. */
import createModule, { type Pointer, type Wasm } from "emscripten:module";
import { ERROR_CODES, refuse, TilesolveError } from "./errors.js";
import { ERROR, ERROR_BYTES, FIELD_BYTES, type Fields, type FieldTypes, type Struct } from "./structs.js";
import type { Shape } from "./types.js";

type Argument = number | bigint | boolean;
type Receiver = (instance: WebAssembly.Instance, compiled: WebAssembly.Module) => void;

export function instantiate(compiled: WebAssembly.Module, options: object = {}): Promise<Wasm> {
  return new Promise((resolve, reject) => {
    createModule({
      ...options,
      instantiateWasm(imports: WebAssembly.Imports, receive: Receiver) {
        WebAssembly.instantiate(compiled, imports).then((instance) => receive(instance, compiled), reject);
        return {};
      },
    }).then(resolve, reject);
  });
}

/** The memory lent to one piece of work. Functions are named as in tilesolve.h, without their prefix. */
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

  invoke(name: string, ...values: Argument[]): number {
    return this.wasm[`_tilesolve_${name}`](...values);
  }

  /** Runs a function whose last argument is an error, and throws that if it fails. */
  check(name: string, ...values: Argument[]): void {
    const error = this.allocate(ERROR_BYTES.all);
    if (this.invoke(name, ...values, error)) throw this.errorAt(error);
  }

  /** Likewise, for one that hands back a pointer through the argument before. */
  fetch(name: string, ...values: Argument[]): Pointer {
    const out = this.allocate(FIELD_BYTES.pointer);
    this.check(name, ...values, out);
    return this.fieldAt(out, "pointer");
  }

  /** Likewise, for one that writes a board's cells there. */
  fetchCells(shape: Shape, name: string, ...values: Argument[]): number[] {
    const cells = this.allocateCells(shape);
    this.check(name, ...values, cells);
    return this.cellsAt(shape, cells);
  }

  /** Takes a new object of the library's, and frees it after the call. */
  own(object: Pointer, free: (object: Pointer) => void): Pointer {
    if (!object) throw new TilesolveError("no-memory", "out of memory");
    this.releases.push(() => free(object));
    return object;
  }

  allocate(size: number): Pointer {
    return this.own(this.wasm._malloc(size + 1), (block) => this.wasm._free(block));
  }

  allocateCells({ rows, cols }: Shape): Pointer {
    return this.allocate(FIELD_BYTES.int * rows * cols);
  }

  pass(array: ArrayBufferView): Pointer {
    const block = this.allocate(array.byteLength);
    this.wasm.HEAPU8.set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength), block);
    return block;
  }

  passWords(words: readonly number[]): Pointer {
    return this.pass(Uint32Array.from(words));
  }

  passText(text: string): Pointer {
    if (text.includes("\0")) refuse("the text holds a null character");
    return this.pass(new TextEncoder().encode(`${text}\0`));
  }

  passBoard({ rows, cols }: Shape, cells: readonly number[]): Pointer {
    return this.passWords([rows, cols, this.passWords(cells)]);
  }

  passFunction(signature: string, callback: (...values: never[]) => unknown): Pointer {
    return this.own(this.wasm.addFunction(callback, signature), (slot) => this.wasm.removeFunction(slot));
  }

  textAt(text: Pointer): string {
    return this.wasm.UTF8ToString(text);
  }

  cellsAt({ rows, cols }: Shape, cells: Pointer): number[] {
    return Array.from(new Uint32Array(this.wasm.HEAPU8.buffer, cells, rows * cols));
  }

  fieldAt<Type extends keyof FieldTypes>(field: Pointer, type: Type): FieldTypes[Type] {
    // Made anew each time, since the memory is replaced when it grows.
    const memory = new DataView(this.wasm.HEAPU8.buffer, field);
    const readers: { [Name in keyof FieldTypes]: () => FieldTypes[Name] } = {
      bool: () => memory.getUint8(0) !== 0,
      int: () => memory.getInt32(0, true),
      pointer: () => memory.getUint32(0, true),
      text: () => this.textAt(memory.getUint32(0, true)),
      uint64: () => Number(memory.getBigUint64(0, true)),
      double: () => memory.getFloat64(0, true),
    };
    return readers[type]();
  }

  structAt<Layout extends Struct>(struct: Pointer, layout: Layout): Fields<Layout> {
    let end = 0;
    const fields = Object.entries(layout).map(([name, type]) => {
      const size = FIELD_BYTES[type];
      end = Math.ceil(end / size) * size + size;
      return [name, this.fieldAt(struct + end - size, type)];
    });
    return Object.fromEntries(fields) as Fields<Layout>;
  }

  errorAt(error: Pointer): TilesolveError {
    const { code, cell, line } = this.structAt(error, ERROR);
    const reason = this.textAt(error + ERROR_BYTES.beforeMessage);
    return new TilesolveError(ERROR_CODES[code - 1], reason, line || null, cell < 0 ? null : cell);
  }
}
