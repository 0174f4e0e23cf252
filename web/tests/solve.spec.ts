import { expect, test } from "./support/app";
import { EASY_3, goalOf, HARDEST_3 } from "./support/boards";
import { command, commandJson, shuffledBoard } from "./support/command";

const NETWORKS = "**/*.net";

test("a pasted board is solved, proved and played back to the goal @smoke", async ({ app }) => {
  await app.open();
  await app.paste(HARDEST_3);
  await app.prove();
  await expect(app.score).toHaveText("31 moves");
  await app.select("Speed", "20×");
  await app.press("Play back");
  await app.expectText("31 / 31");
  await app.expectBoard(goalOf(3, 3));
});

test("playback steps, scrubs and pauses, by buttons and by keys @chromium", async ({ app }) => {
  await app.open(EASY_3);
  await app.prove();
  await app.press("Step forward");
  await app.expectBoard("1 0 2/4 5 3/7 8 6");
  await app.keys("ArrowRight", "ArrowRight", "ArrowLeft");
  await app.expectBoard("1 2 0/4 5 3/7 8 6");
  await app.page.getByRole("slider").fill("3");
  await app.expectBoard("1 2 3/4 5 0/7 8 6");
  await app.page.clock.install();
  await app.page.clock.pauseAt(Date.now() + 3_600_000);
  await app.press("To the start", "Play back");
  await app.page.clock.runFor(100);
  await app.press("Pause");
  await app.page.clock.runFor(10_000);
  await app.expectText("1 / 4");
});

test("the moves are copied in each notation", async ({ app }) => {
  await app.open(EASY_3);
  await app.prove();
  for (const [notation, moves] of [
    ["Blank letters", "RRDD"],
    ["Tile letters", "LLUU"],
    ["Tile numbers", "1 2 3 6"],
  ]) {
    await app.press(notation);
    expect(await app.copy("Copy moves")).toBe(moves);
  }
});

test("the step-by-step view tells each move", async ({ app }) => {
  await app.open(EASY_3);
  await app.prove();
  await app.press("Follow step by step");
  const instruction = app.page.locator(".instruction");
  for (const text of ["Slide 1 left", "Slide 2 left", "Slide 3 up", "Slide 6 up"]) {
    await expect(instruction).toHaveText(text);
    await app.keys("Space");
  }
  await app.press("Back");
  await app.keys("Space");
  await expect(instruction).toHaveText("Done");
  await app.keys("Escape");
  await app.expectText("4 / 4");
  await app.expectBoard(goalOf(3, 3));
});

test("a first solution does not wait for the network, and the step view keeps to it @chromium @quick", async ({
  app,
  context,
}) => {
  const held = new Promise<() => Promise<void>>(
    (resolve) => void context.route(NETWORKS, (route) => resolve(() => route.continue())),
  );
  await app.open(shuffledBoard("6"));
  await app.press("Solve");
  await expect(app.activity).toContainText("Downloading the solver’s data");
  await expect(app.result).toContainText(/At least \d+/);
  const first = await app.copy("Copy moves");
  await app.press("Follow step by step");
  await (
    await held
  )();
  await app.expectText("A better solution has been found");
  await app.expectText(`Move 1 of ${first.length}`);
  await app.press("Close");
  await expect(app.score).toHaveText(`${first.length} moves`);
  expect(await app.copy("Copy moves")).toBe(first);
  await app.press("Switch to it");
  expect((await app.copy("Copy moves")).length).toBeLessThan(first.length);
});

test("a proof that cannot end says so", async ({ app }) => {
  await app.open(shuffledBoard("10"));
  await app.press("Solve");
  await app.select("Effort", "Until proved");
  await app.expectText("will never end");
});

test("a damaged network costs only length @chromium", async ({ app, context }) => {
  await context.route(NETWORKS, (route) => route.fulfill({ body: "not a network" }));
  const board = shuffledBoard("6");
  await app.open(board);
  command("verify", board, await app.solveAtWidth(1));
  await app.expectText("The data for this size did not load");
});

test("an endless search leaves the page alive, stops, and can start again", async ({ app }) => {
  const board = shuffledBoard("20");
  await app.open(board);
  await app.press("Solve");
  await app.select("Effort", "5 minutes");
  await expect(app.score).toContainText("moves");
  await app.press("To the end");
  await app.expectBoard(goalOf(20, 20));
  await app.press("Stop", "To the start");
  await expect(app.activity).toContainText("Stopped");
  await expect(app.result).not.toContainText("Proved");
  command("verify", board, await app.copy("Copy moves"));
  await app.select("Effort", "1 second");
  await app.searchEnded();
});

for (const [size, goal] of [
  ["4", "snail"],
  ["5", "blank-last"],
  ["4x7", "blank-first"],
  ["10", "blank-last"],
  ["13x11", "blank-last"],
]) {
  test(`a fixed width gives the command's moves: ${size}, ${goal}`, async ({ app }) => {
    const board = command("shuffle", size, "--seed", "1", "--goal", goal);
    await app.open(board, `&goal=${goal}`);
    expect(await app.solveAtWidth(20)).toBe(
      commandJson("solve", board, "--goal", goal, "--width", "20").moves,
    );
  });
}
