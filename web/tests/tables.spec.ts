import type { Page } from "@playwright/test";
import { type App, expect, test } from "./support/app";

/** Korf's second board, 55 moves from the blank-first goal: too far for a proof without tables. */
const BOARD = "13 5 4 10/9 12 8 14/2 3 7 1/0 15 11 6";

function damageStore(page: Page, damage: "overwrite" | "replace"): Promise<void> {
  return page.evaluate(async (damage) => {
    const done = <Result>(request: IDBRequest<Result>) =>
      new Promise<Result>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("tilesolve"));
    const store = () => database.transaction("tables", "readwrite").objectStore("tables");
    for (const name of await done(store().getAllKeys())) {
      const table = (await done(store().get(name))) as Blob;
      const half = table.slice(0, table.size / 2);
      const overwritten = new Blob([half, "damage", table.slice(half.size + "damage".length)]);
      await done(store().put(damage === "overwrite" ? overwritten : 7, name));
    }
    await done(store().count());
    database.close();
  }, damage);
}

/** Proves the board in a fresh page, and names the tables that it stored. */
async function proveAfresh(app: App): Promise<string[]> {
  // With no session, the proof is not remembered.
  await app.page.addInitScript(
    () => location.host && [localStorage, sessionStorage].map((store) => store.clear()),
  );
  await app.page.goto("about:blank");
  await app.open(BOARD, "&goal=blank-first");
  const writes = await app.page.evaluateHandle(() => {
    const writes: Promise<string>[] = [];
    // eslint-disable-next-line @typescript-eslint/unbound-method -- it is called on the right store below
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (table, name) {
      writes.push(
        new Promise((resolve) =>
          this.transaction.addEventListener("complete", () => resolve(name as string)),
        ),
      );
      return put.call(this, table, name);
    };
    return writes;
  });
  await app.prove();
  await expect(app.score).toHaveText("55 moves");
  return writes.evaluate((pending) => Promise.all(pending));
}

test("tables are kept, and damaged ones are built again", async ({ app, page }) => {
  const kept = await proveAfresh(app);
  const builtAgain = async () => (await proveAfresh(app)).filter((name) => kept.includes(name));
  expect(kept).not.toEqual([]);
  expect(await builtAgain()).toEqual([]);
  for (const damage of ["overwrite", "replace"] as const) {
    await damageStore(page, damage);
    expect(await builtAgain(), damage).not.toEqual([]);
  }
});

test("a store that cannot be used does no harm", async ({ app, page }) => {
  // A database of that name without the expected store refuses the page and the worker alike.
  await app.open();
  await page.evaluate(() => new Promise((resolve) => (indexedDB.open("tilesolve", 5).onsuccess = resolve)));
  expect(await proveAfresh(app)).toEqual([]);
});
