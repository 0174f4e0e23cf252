/** Small pieces of English. */
import { colOf, rowOf, type Shape } from "./board";

export function figure(number: number): string {
  return number.toLocaleString("en");
}

export function countOf(count: number, noun: string): string {
  return `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function duration(seconds: number): string {
  return seconds < 10 ? `${figure(Math.ceil(1000 * seconds))} ms` : `${figure(Math.round(seconds))} s`;
}

export function cellName(shape: Shape, cell: number): string {
  return `Row ${rowOf(shape, cell) + 1}, column ${colOf(shape, cell) + 1}`;
}

/** The library's messages are clauses. */
export function sentence(clause: string): string {
  return clause.charAt(0).toUpperCase() + clause.slice(1) + (clause.endsWith(".") ? "" : ".");
}

export function causeOf(error: unknown): string {
  return sentence(error instanceof Error ? error.message : "an unknown error");
}
