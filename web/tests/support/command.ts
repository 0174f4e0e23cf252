/** The native command, as the truth that the page is held to. */
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { BUILD } from "../../paths";

export interface Solved {
  moves: string;
  length: number;
  nodes: number;
  seconds: number;
  value: number;
}

/** Throws unless the command succeeds. */
export function command(...words: string[]): string {
  const env = { ...process.env, TILESOLVE_CACHE: join(BUILD, "test-cache") };
  return execFileSync(join(BUILD, "tilesolve"), words, { encoding: "utf8", env }).trim();
}

export function commandJson(...words: string[]): Solved {
  return JSON.parse(command(...words, "--threads", "1", "--json")) as Solved;
}

/** As "1 2 3/4 0 6/7 5 8". */
export function shuffledBoard(size: string, seed = 1, game = "slide"): string {
  return command("shuffle", size, "--seed", String(seed), "--game", game);
}
