/** Stepping through a solution. Once begun, it keeps to that solution, however much the search improves. */
import { batch, computed, signal } from "@preact/signals";
import type { Game } from "../model/game";
import type { Search } from "./search";

export const SPEEDS = [0.25, 0.5, 1, 2, 5, 20, 100];
export const speed = signal(1);

/** At speed 1: how long a frame takes, and the rest between moves. */
export const FRAME_MS = 200;
const REST_MS = 140;
/** Faster than this, several moves are made at once. */
const SHORTEST_TICK_MS = 17;

export class Playback {
  private readonly begun = signal<string | null>(null);
  private timer: ReturnType<typeof setTimeout> | undefined;

  readonly position = signal(0);
  readonly playing = signal(false);
  readonly moves = computed(() => this.begun.value ?? this.search.best.value?.moves ?? "");
  readonly made = computed(() => this.moves.value.slice(0, this.position.value));
  readonly atEnd = computed(() => this.position.value === this.moves.value.length);
  readonly next = computed(() =>
    this.atEnd.value ? null : this.game.instructionAt(this.moves.value, this.position.value),
  );
  readonly outdated = computed(() => {
    const best = this.search.best.value;
    return best !== null && this.game.compare(best.moves, this.moves.value) < 0;
  });

  constructor(
    private readonly game: Game,
    private readonly search: Search,
  ) {}

  seek(position: number): void {
    this.pause();
    this.goTo(position);
  }

  step(count: number): void {
    this.seek(this.position.value + count);
  }

  pause(): void {
    clearTimeout(this.timer);
    this.playing.value = false;
  }

  toggle(): void {
    if (this.playing.value) this.pause();
    else this.play();
  }

  private play(): void {
    const again = this.atEnd.value;
    if (again) this.goTo(0);
    this.playing.value = true;
    this.timer = setTimeout(() => this.tick(), again ? 2 * FRAME_MS : 0);
  }

  private goTo(position: number): void {
    const moves = this.moves.value;
    batch(() => {
      this.position.value = Math.max(0, Math.min(position, moves.length));
      this.begun.value = this.position.value > 0 ? moves : null;
    });
  }

  private tick(): void {
    const count = Math.max(1, Math.round((SHORTEST_TICK_MS * speed.value) / (FRAME_MS + REST_MS)));
    this.goTo(this.position.value + count);
    this.playing.value = !this.atEnd.value;
    if (this.atEnd.value) return;
    const frames = this.game.framesOfLast(this.made.value).length;
    this.timer = setTimeout(() => this.tick(), (count * (frames * FRAME_MS + REST_MS)) / speed.value);
  }
}
