/** The built site on a server of its own, and the page as a user sees it. */
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { preview } from "vite";

/** Firefox's own remarks reach Playwright as though the page had thrown them. */
const FIREFOX_REMARKS = [
  // The page's policy refuses `body {}`, which Playwright adds for each screenshot.
  "sha256-YjaKGiklmzC6wjXA513HAMmzus8VE61XCOT+SmwNZWA=",
  // With the server gone: the typeface, and the service worker's fetch of a file that it never stored.
  "download failed (font-family",
  "NetworkError when attempting to fetch resource.’",
];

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

/** Runs in the page. A test cannot reach Firefox's clipboard, so both browsers are given the event itself. */
function firePaste(text: string): void {
  const event = new Event("paste", { bubbles: true, cancelable: true });
  document.activeElement?.dispatchEvent(Object.assign(event, { clipboardData: { getData: () => text } }));
}

/** Under a folder, as on a shared host. */
export async function serve(headers: Record<string, string> = {}) {
  const server = await preview({
    base: "/puzzles/",
    preview: { host: "127.0.0.1", port: 0 },
    logLevel: "error",
    plugins: [{ name: "headers", config: (config) => void Object.assign(config.preview ?? {}, { headers }) }],
  });
  return { url: server.resolvedUrls?.local[0] ?? "", close: () => server.close() };
}

export class App {
  readonly cells: Locator;
  readonly result: Locator;
  readonly score: Locator;
  readonly activity: Locator;
  readonly textBox: Locator;

  constructor(readonly page: Page) {
    this.cells = page.locator(".stage .cells");
    this.result = page.getByRole("region", { name: "Result" });
    this.score = this.result.locator(".score");
    this.activity = page.locator(".activity");
    this.textBox = page.getByRole("textbox", { name: /^Paste a/ });
  }

  /** `fields` are the link's, such as "&goal=snail". */
  async open(board?: string, fields = ""): Promise<void> {
    const hash = board ? `#board=${board.replaceAll(" ", ",")}${fields}` : "";
    if (hash && this.page.url().startsWith("http"))
      await this.page.evaluate((hash) => void (location.hash = hash), hash);
    else await this.page.goto(`./${hash}`);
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
    await this.page.evaluate(firePaste, text);
  }

  async pastePicture(png: Uint8Array): Promise<void> {
    await this.page.evaluate((base64) => {
      const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      const clipboardData = {
        files: [new File([bytes], "image.png", { type: "image/png" })],
        getData: () => "",
      };
      const event = new Event("paste", { bubbles: true, cancelable: true });
      document.activeElement?.dispatchEvent(Object.assign(event, { clipboardData }));
    }, Buffer.from(png).toString("base64"));
  }

  async copy(button: string): Promise<string> {
    const copied = await this.page.evaluateHandle(() => ({
      text: new Promise<string>(
        (resolve) => (navigator.clipboard.writeText = (text) => Promise.resolve(text).then(resolve)),
      ),
    }));
    await this.press(button);
    return copied.evaluate(({ text }) => text);
  }

  async openFile(label: string, bytes: Uint8Array): Promise<void> {
    await this.page.getByLabel(label).evaluate((input: HTMLInputElement, base64) => {
      const chosen = new DataTransfer();
      chosen.items.add(new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], "mine"));
      input.files = chosen.files;
      input.dispatchEvent(new Event("change"));
    }, Buffer.from(bytes).toString("base64"));
  }

  /** A PNG of two by two colours: red and lime above blue and black. */
  async choosePicture(): Promise<void> {
    const bytes = await this.page.evaluate(async () => {
      const pen = new OffscreenCanvas(100, 100).getContext("2d");
      if (!pen) throw new Error("there is no canvas");
      ["red", "lime", "blue", "black"].forEach((colour, quarter) => {
        pen.fillStyle = colour;
        pen.fillRect(50 * (quarter % 2), 50 * (quarter >> 1), 50, 50);
      });
      return [...new Uint8Array(await (await pen.canvas.convertToBlob()).arrayBuffer())];
    });
    await this.openFile("Choose a picture", Uint8Array.from(bytes));
    await expect(this.button("Remove the picture")).toBeVisible();
  }

  /** As the browser's own button does. Firefox does not tell a test of a return within one document. */
  async goBack(): Promise<void> {
    await this.page.evaluate(
      () =>
        new Promise((resolve) => {
          addEventListener("popstate", () => resolve(null));
          history.back();
        }),
    );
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
    await expect(this.activity).toContainText("Searched");
  }

  /** Solves the open board at a fixed width, and returns the moves. */
  async solveAtWidth(width: number): Promise<string> {
    await this.press("Solve");
    await this.select("Effort", "Fixed width");
    await this.page.getByLabel("Width", { exact: true }).fill(String(width));
    await this.keys("Enter");
    await this.searchEnded();
    if (await this.button("Show that solution").isVisible()) await this.press("Show that solution");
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
      const server = await serve();
      await use(server.url);
      await server.close();
    },
    { scope: "worker" },
  ],
  // One would answer the requests that tests hold up or count.
  serviceWorkers: "block",
  baseURL: ({ site }, use) => use(site),
  // Every test also holds the page to throwing nothing and loading nothing from elsewhere.
  app: async ({ page }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on(
      "console",
      (message) => message.text().includes("Content Security Policy") && faults.push(message.text()),
    );
    page.on("request", (request) => {
      const url = request.url();
      if (request.method() !== "GET" || !(url.startsWith("http://127.0.0.1:") || url.startsWith("blob:")))
        faults.push(url);
    });
    await use(new App(page));
    expect(faults.filter((fault) => !FIREFOX_REMARKS.some((remark) => fault.includes(remark)))).toEqual([]);
  },
});

export { expect };
