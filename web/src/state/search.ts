/** The best that is known about one puzzle. It only ever improves, over any number of searches. */
import { batch, signal } from "@preact/signals";
import type { Answer, Effort, Report } from "../engine/messages";
import type { Searcher } from "../engine/searcher";
import type { Game } from "../model/game";

export type Best = Pick<Answer, "moves" | "bound" | "fewest"> & {
  /** The solution meets the bound. */
  readonly optimal: boolean;
};

export type Activity =
  | { readonly kind: "idle" | "searching" | "fetching" | "stopped" }
  | Extract<Report, { kind: "building" | "done" | "failed" }>;

export class Search {
  readonly best = signal<Best | null>(null);
  /** The length of each solution in turn. */
  readonly lengths = signal<readonly number[]>([]);
  readonly activity = signal<Activity>({ kind: "idle" });
  readonly warning = signal<string | null>(null);

  constructor(
    private readonly game: Game,
    private readonly searcher: Searcher,
  ) {}

  get running(): boolean {
    return ["searching", "fetching", "building"].includes(this.activity.value.kind);
  }

  start(effort: Effort): void {
    batch(() => {
      // A fixed width names one answer, so an earlier and better one must not stand in for it.
      if (effort.width) [this.best.value, this.lengths.value] = [null, []];
      this.activity.value = { kind: "searching" };
      this.warning.value = null;
    });
    this.searcher.search(this.game.puzzle, effort, (report) => batch(() => this.receive(report)));
  }

  stop(): void {
    if (!this.running) return;
    this.searcher.stop();
    this.activity.value = { kind: "stopped" };
  }

  private receive(report: Report): void {
    const best = this.best.value;
    switch (report.kind) {
      case "first":
        this.learn(report.answer);
        return;
      case "improved":
        if (best) this.learn({ moves: report.moves, bound: best.bound, fewest: false });
        return;
      case "searching":
        if (best && this.game.puzzle.game === "slide") this.learn({ ...best, bound: report.bound });
        this.activity.value = { kind: "searching" };
        return;
      case "warning":
        this.warning.value = report.message;
        return;
      case "done":
        this.learn(report.answer);
    }
    this.activity.value = report;
  }

  private learn(news: Omit<Best, "optimal">): void {
    const known = this.best.value ?? news;
    const order = this.game.compare(news.moves, known.moves);
    const { moves } = order <= 0 ? news : known;
    const tighter = this.game.puzzle.game === "slide" ? Math.max : Math.min;
    const bound = tighter(known.bound, news.bound);
    const optimal = this.game.score(moves) === bound;
    const fewest =
      this.game.puzzle.game === "slide"
        ? optimal
        : (order <= 0 && news.fewest) || (order >= 0 && known.fewest);
    if (moves.length !== this.lengths.value.at(-1))
      this.lengths.value = [...this.lengths.value, moves.length];
    this.best.value = { moves, bound, optimal, fewest };
  }
}
