import assert from "node:assert/strict";
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { command, commandJson, folder, run, tilesolve } from "./installed.js";

const { apply, check, estimate, load, merge, read, review, reviewMerge } = tilesolve;
const { shorten, shuffle, solve, solveAll, verify } = tilesolve;

const HARDEST = "8 6 7/2 5 4/3 0 1";
const EASY = "0 1 2/4 5 3/7 8 6";
const MERGER_SAMPLE = "2 0 0 0/0 8 0 0/2 4 0 0/4 0 0 16";
const rowsOf = (text) =>
  text.split("/").map((row) => row.split(" ").map((cell) => (isNaN(cell) ? cell : +cell)));
const shuffled = (size) => command("shuffle", size, "--seed", "1");

function assertAgree(actual, expected, keys) {
  for (const key of keys.split(" ")) assert.deepEqual(actual[key], expected[key], key);
}

test("a program with the manual's first lines answers, and then ends by itself", () => {
  const program = `import { solve } from "tilesolve";
    const { moves, length, status, lowerBound } = await solve([[1, 2, 3], [4, 0, 6], [7, 5, 8]], { time: 0.1 });
    console.log(moves, String(length), status, String(lowerBound));`;
  assert.equal(run(process.execPath, "--input-type=module", "-e", program), "DR 2 optimal 2");
});

test("the types accept right calls and refuse wrong ones", () => {
  const program = `import { solve } from "tilesolve";
    const answer = await solve([[1, 0], [3, 2]], { metric: "multi" });
    if (answer.status !== "unsolvable") answer.moves.toLowerCase();
    // @ts-expect-error: it may be null
    answer.moves.toLowerCase();
    // @ts-expect-error: no such metric
    await solve("1 0/3 2", { metric: "double" });`;
  writeFileSync(join(folder, "typed.ts"), program);
  const tsc = fileURLToPath(new URL("../node_modules/.bin/tsc", import.meta.url));
  run(tsc, "--noEmit", "--strict", "--skipDefaultLibCheck", "--module", "nodenext", "typed.ts");
});

test("rows, typed arrays, a flat list and text are one board", async () => {
  const rows = rowsOf(HARDEST);
  for (const board of [rows, rows.map((row) => Uint8Array.from(row)), rows.flat(), HARDEST])
    assertAgree(await solve(board, { optimal: true }), { length: 31, status: "optimal" }, "length status");
});

test("a width gives the command's moves", async () => {
  for (const size of ["4", "4x7", "10", "17"]) {
    const board = shuffled(size);
    const expected = commandJson("solve", board, "--width", "8");
    assertAgree(await solve(board, { width: 8 }), expected, "moves length lowerBound status");
  }
});

test("alike tiles, free cells, walls, labels and the multi-tile metric agree with the command", async () => {
  for (const [board, options] of [
    ["0 r b/r r b/r b b", { goal: "0 b r/b r b/r b r" }],
    [HARDEST, { goal: "1 2 3/? ? ?/? ? ?" }],
    ["1 6 8/4 5 2/= 3 0", {}],
    [HARDEST, { label: "rows" }],
    [HARDEST, { metric: "multi" }],
    ["2 8 3/1 6 4/7 0 5", { goal: "snail" }],
  ]) {
    const flags = Object.entries(options).flatMap(([name, value]) => [`--${name}`, value]);
    const expected = commandJson("solve", board, "--optimal", ...flags);
    const asRows = options.goal?.includes("/") ? { goal: rowsOf(options.goal) } : options;
    for (const given of [
      [board, options],
      [rowsOf(board), asRows],
    ]) {
      const answer = await solve(given[0], { ...given[1], optimal: true });
      assertAgree(answer, expected, "length status");
      command("verify", board, answer.moves, ...flags);
    }
  }
});

test("an unsolvable board is an answer, with a reason to be had", async () => {
  assertAgree(
    await solve("2 1/3 0"),
    { status: "unsolvable", moves: null, length: null },
    "status moves length",
  );
  assert.match((await check("2 1/3 0")).reason, /\w/);
  assert.deepEqual(await check(EASY), { ok: true, reason: null });
});

test("moves are verified, applied and written in the command's forms", async () => {
  for (const [moves, letters] of [["RRDD"], ["r2 d2"], ["LLUU", "tile"], ["1 2 3 6"]])
    assert.equal((await verify(EASY, moves, { letters })).ok, true, moves);
  for (const moves of ["RRD", "U"]) assert.equal((await verify(EASY, moves)).ok, false, moves);
  assert.deepEqual(await apply(EASY, "RR"), rowsOf("1 2 0/4 5 3/7 8 6"));
  assert.deepEqual(await apply("1 2 0/4 5 3/7 8 6", "RR", { backward: true }), rowsOf(EASY));
  const library = await load();
  assert.equal(library.writeMoves(EASY, "RRDD", { letters: "tile", style: "runs" }), "L2U2");
  assert.deepEqual(library.applyMerge([[2, 2, 4]], "L", { rule: "classic" }), [[4, 4, 0]]);
});

test("shorten, review, estimate and solveAll agree with the command", async () => {
  assert.equal((await shorten(EASY, "DURRDD")).moves, "RRDD");
  const [reviewed, expected] = [await review(EASY, "DURRDD"), commandJson("review", EASY, "DURRDD")];
  assertAgree(reviewed, expected, "length best status");
  assert.equal(reviewed.lost.length, 1);
  assertAgree(reviewed.lost[0], expected.lost[0], "move played better cost proved");
  const board = shuffled("5");
  const [estimated, values] = [await estimate(board), commandJson("estimate", board)];
  assertAgree(estimated, values, "misplaced manhattan linearConflict");
  assert.ok(Math.abs(estimated.network - values.network) < 0.1);
  const all = await solveAll(HARDEST);
  assert.equal(all.complete, true);
  assert.equal(new Set(all.solutions).size, command("solve", HARDEST, "--all").split("\n").length);
});

test("a seed names the command's boards", async () => {
  for (const [options, flags] of [
    [{}, []],
    [{ walk: 9 }, ["--walk", "9"]],
    [{ distance: [10, 14], unique: true }, ["--distance", "10-14", "--unique"]],
  ]) {
    const expected = command("shuffle", "3x4", "--seed", "7", "--count", "3", ...flags).split("\n");
    assert.deepEqual(await shuffle("3x4", { seed: 7, count: 3, ...options }), expected.map(rowsOf));
  }
});

test("a merge board is solved and reviewed", async () => {
  const expected = commandJson("merge", MERGER_SAMPLE, "--fewest");
  assertAgree(
    await merge(MERGER_SAMPLE, { fewest: true }),
    expected,
    "value upperBound length status fewest",
  );
  const { lost, best, reachable } = await reviewMerge([[2, 2, 4, 4]], "L", { rule: "classic", maxMoves: 1 });
  assert.deepEqual([lost, best, reachable], [[], 8, 8]);
  const spoiled = await reviewMerge("2 0/2 0", "R", { maxMoves: 1 });
  assertAgree(spoiled.lost[0], { move: 1, played: "R", cost: 2 }, "move played cost");
});

test("a file's boards are read up to its first fault", async () => {
  const { problems, error } = await read(Buffer.from(`\ufeff${EASY}\n1 2 3/4 4 6/7 8 0\n`, "utf16le"));
  assert.deepEqual(problems, [{ board: rowsOf(EASY), goal: rowsOf("1 2 3/4 5 6/7 8 0") }]);
  assertAgree(error, { code: "bad-input", line: 2 }, "code line");
});

test("bad input is refused with its cause", async () => {
  for (const [board, options, message] of [
    [[[1, 2], [0]], {}, /row 2 has 1/],
    [
      [
        [1, 2],
        [0, 3.5],
      ],
      {},
      /whole number/,
    ],
    [
      [
        [1, 1],
        [0, 3],
      ],
      {},
      /1/,
    ],
    [undefined, {}, /rows of cells/],
    [`${EASY}\n${EASY}`, {}, /several boards/],
    [EASY, { time: "1s" }, /seconds/],
    [EASY, { time: 1, width: 1 }, /not both/],
    [EASY, { metric: "double" }, /single, multi/],
    [EASY, { goal: "spiral" }, /blank-last/],
  ])
    await assert.rejects(solve(board, options), { name: "TilesolveError", code: "bad-input", message });
});

test("better solutions come while the caller's thread is free, until an abort", async () => {
  const [board, stop, found] = [shuffled("6"), new AbortController(), []];
  const onProgress = (progress) => progress.kind === "improved" && found.push(progress) === 2 && stop.abort();
  await assert.rejects(solve(board, { optimal: true, signal: stop.signal, onProgress }), {
    name: "AbortError",
  });
  assert.ok(found.length === 2 && found[1].length < found[0].length);
  for (const { moves } of found) command("verify", board, moves);
  await assert.rejects(solve(EASY, { signal: stop.signal }), { name: "AbortError" });
});

test("more calls than workers each get their own answer", async () => {
  const boards = await Promise.all(
    [...Array(9).keys()].map(async (distance) => (await shuffle(3, { distance }))[0]),
  );
  const answers = await Promise.all(boards.map((board) => solve(board, { optimal: true })));
  assert.deepEqual(
    answers.map(({ length }) => length),
    [...boards.keys()],
  );
});

test("a network is read only for its size, and a missing one costs only length", async () => {
  const network = join(folder, "node_modules/tilesolve/dist/8.net");
  const warningsFor = async (board) => {
    const kinds = [];
    const { moves } = await solve(board, { width: 1, onProgress: ({ kind }) => kinds.push(kind) });
    command("verify", board, moves);
    return kinds.filter((kind) => kind === "warning").length;
  };
  renameSync(network, `${network}.away`);
  assert.deepEqual([await warningsFor(shuffled("5")), await warningsFor(shuffled("8"))], [0, 1]);
  renameSync(`${network}.away`, network);
  assert.equal(await warningsFor(shuffled("8")), 0);
});

test("a picture is read from its file, a Blob or pixels, and a bad one is refused", async () => {
  const { readPicture } = tilesolve;
  const file = readFileSync(new URL("../../../tests/vision/board.png", import.meta.url));
  for (const picture of [file, new Blob([file])]) {
    const { board, goal, doubtful, corners } = await readPicture(picture);
    assert.deepEqual([board, doubtful], [rowsOf("1 2 3/4 0 6/7 5 8"), []]);
    // The cells end at (190, 200), and their frame 6 pixels further.
    assert.ok(Math.hypot(corners[2][0] - 193, corners[2][1] - 203) < 5, String(corners));
    assert.equal((await solve(board, { goal })).moves, "DR");
  }
  const grey = { data: new Uint8Array(4 * 90 * 90).fill(128), width: 90, height: 90 };
  await assert.rejects(readPicture(grey), { code: "bad-input", message: /no board/ });
  await assert.rejects(readPicture({ ...grey, width: 91 }), /four bytes/);
  await assert.rejects(readPicture(file.subarray(0, 200)), /damaged/);
  await assert.rejects(readPicture(file, { signal: AbortSignal.abort() }), { name: "AbortError" });
});
