import { useEffect, useState } from "preact/hooks";

/** Hundreds of tiles, or thousands of moves, take several frames' time to lay out. */
const LARGE_CELLS = 100;

/** False for the first frame of a view of a large board, so that the rest of the screen does not wait for it. */
export function useReady(cells: number): boolean {
  const [ready, setReady] = useState(cells < LARGE_CELLS);
  useEffect(() => setReady(true), []);
  return ready;
}
