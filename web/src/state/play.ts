/** A game played by hand. */
import { batch, computed, signal } from "@preact/signals";
import type { Searcher } from "../engine/searcher";
import { type Direction, sameCells } from "../model/board";
import type { Game, Instruction } from "../model/game";
import type { Search } from "./search";

export type Hint =
  | { readonly kind: "thinking" }
  | { readonly kind: "move"; readonly instruction: Instruction }
  | { readonly kind: "none"; readonly reason: string };

const HINT_EFFORT = { seconds: 0.4 };

export class Play {
  /** What each turn added; a click may slide several tiles. */
  private readonly turns = signal<readonly string[]>([]);
  /** The whole solution that hints follow. While the player keeps to it, so do they, and so they never circle. */
  private route: string | null = null;

  readonly moves = computed(() => this.turns.value.join(""));
  readonly hint = signal<Hint | null>(null);
  readonly won = computed(() => {
    const { puzzle } = this.game;
    if (puzzle.game === "slide") return sameCells(this.game.boardAfter(this.moves.value), puzzle.goal);
    return this.game.score(this.moves.value) === this.search.best.value?.bound;
  });

  constructor(
    private readonly game: Game,
    private readonly search: Search,
    private readonly searcher: Searcher,
  ) {}

  push(direction: Direction): void {
    this.takeTurn(this.game.push(this.moves.value, direction));
  }

  click(cell: number): void {
    this.takeTurn(this.game.click(this.moves.value, cell));
  }

  undo(): void {
    this.setTurns(this.turns.value.slice(0, -1));
  }

  restart(): void {
    this.setTurns([]);
  }

  askForHint(): void {
    if (this.won.value || this.hint.value?.kind === "thinking") return;
    const played = this.moves.value;
    const best = this.search.best.value;
    if (best?.fewest && best.moves.startsWith(played)) this.route = best.moves;
    if (this.route?.startsWith(played)) this.hintFrom(this.route);
    else this.searchForRoute(played);
  }

  dropHint(): void {
    this.searcher.stop();
    this.hint.value = null;
  }

  private searchForRoute(played: string): void {
    this.hint.value = { kind: "thinking" };
    this.searcher.search(this.game.puzzleAfter(played), HINT_EFFORT, (report) => {
      if (report.kind === "failed") this.hint.value = { kind: "none", reason: report.message };
      if (report.kind === "done") this.hintFrom(this.betterRoute(played, played + report.answer.moves));
    });
  }

  /** A player who is still on the main search's solution may be better served by that. */
  private betterRoute(played: string, found: string): string {
    const known = this.search.best.value?.moves;
    return known?.startsWith(played) && this.game.compare(known, found) < 0 ? known : found;
  }

  private hintFrom(route: string): void {
    const index = this.moves.value.length;
    this.route = route;
    this.hint.value =
      index < route.length
        ? { kind: "move", instruction: this.game.instructionAt(route, index) }
        : { kind: "none", reason: "No way to a larger tile was found from here. Undo, and try another." };
  }

  private takeTurn(moves: string): void {
    if (moves && !this.won.value) this.setTurns([...this.turns.value, moves]);
  }

  private setTurns(turns: readonly string[]): void {
    batch(() => {
      this.turns.value = turns;
      this.dropHint();
    });
  }
}
