/** The built site on a server of its own, and the page as a user sees it. */
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { preview } from "vite";

/** Runs in the page: the numbers as they lie on the screen, whatever the model believes. */
function readScreen(): string {
  // Found and read in one go, since a board of another size is another element.
  const cells = document.querySelector(".stage .cells");
  if (!cells) return "";
  const style = getComputedStyle(cells);
  const [rows, cols] = ["--rows", "--cols"].map((name) => Number(style.getPropertyValue(name)));
  const frame = cells.getBoundingClientRect();
  const grid = Array.from({ length: rows }, () => new Array<string>(cols).fill(""));
  for (const face of cells.querySelectorAll(".face")) {
    const box = face.getBoundingClientRect();
    const row = Math.floor(((box.top + box.height / 2 - frame.top) / frame.height) * rows);
    const col = Math.floor(((box.left + box.width / 2 - frame.left) / frame.width) * cols);
    const text = face instanceof HTMLInputElement ? face.value : face.textContent;
    grid[row][col] += grid[row][col] ? `+${text}` : text;
  }
  return grid.map((row) => row.map((text) => text || "0").join(" ")).join("/");
}

export class App {
  readonly cells: Locator;
  readonly result: Locator;
  readonly score: Locator;

  constructor(readonly page: Page) {
    this.cells = page.locator(".stage .cells");
    this.result = page.getByRole("region", { name: "Result" });
    this.score = this.result.locator(".score");
  }

  /** `fields` are the link's, such as "&goal=snail". */
  async open(board?: string, fields = ""): Promise<void> {
    await this.page.goto(board ? `./#board=${board.replaceAll(" ", ",")}${fields}` : "./");
    await expect(this.cells).toBeVisible();
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(...names: string[]): Promise<void> {
    for (const name of names) await this.button(name).click();
  }

  async keys(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async select(name: string, label: string): Promise<void> {
    await this.page.getByRole("combobox", { name, exact: true }).selectOption({ label });
  }

  /** Rows and columns count from 1. */
  cell(row: number, col: number): Locator {
    return this.page.getByLabel(new RegExp(`^Row ${row}, column ${col}\\b`));
  }

  tile(value: number): Locator {
    return this.cells.getByText(String(value), { exact: true });
  }

  async paste(text: string): Promise<void> {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.page.keyboard.press("ControlOrMeta+v");
  }

  async copy(button: string): Promise<string> {
    await this.page.evaluate(() => navigator.clipboard.writeText(""));
    await this.press(button);
    const read = () => this.page.evaluate(() => navigator.clipboard.readText());
    await expect.poll(read).not.toBe("");
    return read();
  }

  shownBoard(): Promise<string> {
    return this.page.evaluate(readScreen);
  }

  async expectBoard(board: string): Promise<void> {
    await expect.poll(() => this.shownBoard(), { intervals: [50] }).toBe(board);
  }

  async expectText(text: string | RegExp): Promise<void> {
    await expect(this.page.getByText(text).first()).toBeVisible();
  }

  async searchEnded(): Promise<void> {
    await expect(this.result).toContainText("Searched");
  }

  /** Solves the open board at a fixed width, and returns the moves. */
  async solveAtWidth(width: number): Promise<string> {
    await this.press("Solve");
    await this.select("Effort", "Fixed width");
    await this.page.getByLabel("Width", { exact: true }).fill(String(width));
    await this.keys("Enter");
    await this.searchEnded();
    return this.copy("Copy moves");
  }

  /** Solves the open board, and waits for the proof. */
  async prove(): Promise<void> {
    await this.press("Solve");
    await this.select("Effort", "Until proved");
    await this.searchEnded();
    await expect(this.result).toContainText("Proved shortest");
  }
}

export const test = base.extend<{ app: App }, { site: string }>({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      // Under a folder, as on a shared host.
      const server = await preview({
        base: "/puzzles/",
        preview: { host: "127.0.0.1", port: 0 },
        logLevel: "error",
      });
      await use(server.resolvedUrls?.local[0] ?? "");
      await server.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site),
  // Every test also holds the page to throwing nothing and loading nothing from elsewhere.
  app: async ({ page, site }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on(
      "console",
      (message) => message.text().includes("Content Security Policy") && faults.push(message.text()),
    );
    page.on("request", (request) => {
      const url = request.url();
      if (request.method() !== "GET" || !(url.startsWith(site) || url.startsWith("blob:"))) faults.push(url);
    });
    await use(new App(page));
    expect(faults).toEqual([]);
  },
});

export { expect };
