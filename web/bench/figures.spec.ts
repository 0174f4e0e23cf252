/** Measures the page in Chromium. Each figure is a line of JSON, which bench/figures_web.py reads. */
import { type App, expect, test } from "../tests/support/app";
import { commandJson, shuffledBoard } from "../tests/support/command";
import { weighFirstLoad } from "../tests/support/weight";

/** Widths at which the command takes about half a second. */
const WIDTHS = { 4: 100_000, 5: 30_000, 7: 10_000, 10: 4000, 20: 500 };
const ROUNDS = 2;
/** Each is a first visit, with nothing cached. */
const VISITS = 5;

function report(figure: object): void {
  console.log(JSON.stringify(figure));
}

/** From the press of Solve to the end of the frame that shows a solution, and likewise the tiles. */
function millisecondsToFirstSolution(app: App): Promise<number[]> {
  return app.button("Solve").evaluate((solve: HTMLElement) => {
    const frame = () => new Promise(requestAnimationFrame);
    const start = performance.now();
    const until = async (selector: string) => {
      do await frame();
      while (!document.querySelector(selector));
      await new Promise((resolve) => setTimeout(resolve));
      return performance.now() - start;
    };
    solve.click();
    return Promise.all([until(".badge"), until(".stage .tile")]);
  });
}

/** Runs the search again on the page, then natively, and reports the best rate of each. */
async function compareSpeed(app: App, work: string, words: string[]): Promise<void> {
  let [page, native] = [0, 0];
  for (let round = 0; round < ROUNDS; round++) {
    await app.press("Search again");
    await app.searchEnded();
    const text = (await app.activity.innerText()).replaceAll(",", "");
    const [, nodes, time, unit] = /Searched (\d+) positions? in (\d+) (m?s)/.exec(text) ?? [];
    page = Math.max(page, (Number(nodes) / Number(time)) * (unit === "ms" ? 1000 : 1));
    const answer = commandJson(...words);
    native = Math.max(native, answer.nodes / answer.seconds);
  }
  report({ figure: "speed", work, page, native });
}

test("first load", async ({ app }) => report({ figure: "load", bytes: (await weighFirstLoad(app)).bytes }));

for (const [size, game] of [
  ["4", "slide"],
  ["10", "slide"],
  ["20", "slide"],
  ["20", "merge"],
]) {
  for (let visit = 1; visit <= VISITS; visit++) {
    test(`first solution, ${size} ${game}, visit ${visit}`, async ({ app }) => {
      await app.open(shuffledBoard(size, 1, game), `&game=${game}`);
      await app.page.waitForLoadState("networkidle");
      const [milliseconds, tiles] = await millisecondsToFirstSolution(app);
      report({ figure: "first", work: `${size}x${size} ${game}`, milliseconds, tiles });
    });
  }
}

for (const [size, width] of Object.entries(WIDTHS)) {
  test(`speed, ${size}`, async ({ app }) => {
    const words = ["solve", shuffledBoard(size), "--width", String(width)];
    await app.open(words[1]);
    expect(await app.solveAtWidth(width)).toBe(commandJson(...words).moves);
    await compareSpeed(app, `${size}x${size} at width ${width}`, words);
  });
}
