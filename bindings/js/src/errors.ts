/** In the order of tilesolve_code, from 1. */
// prettier-ignore
export const ERROR_CODES = [
  "bad-input", "too-large", "no-memory", "io", "wrong-moves", "stopped", "internal",
] as const;

export type ErrorCode = (typeof ERROR_CODES)[number];

export class TilesolveError extends Error {
  override readonly name = "TilesolveError";

  constructor(
    readonly code: ErrorCode,
    /** The message without its line. */
    readonly reason: string,
    /** The line of text at fault, from 1. */
    readonly line: number | null = null,
    /** The cell at fault, from 0 in reading order. */
    readonly cell: number | null = null,
  ) {
    super(line ? `line ${line}: ${reason}` : reason);
  }
}

export function refuse(reason: string): never {
  throw new TilesolveError("bad-input", reason);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
