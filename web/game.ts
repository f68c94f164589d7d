// A game of the story: where it began, the moves since, and its save. It draws nothing.
import {
  type Engine,
  type Move,
  type Reply,
  type Screen,
  type Start,
  type View,
  VIEWS,
} from "./engine";
import type { Language, StoryData } from "./page";

export class Game {
  private start: Start | null = null;
  private moves: Move[] = [];
  language: Language;

  constructor(
    private readonly engine: Engine,
    private readonly data: StoryData,
    language: Language,
  ) {
    this.language = language;
    this.open();
  }

  private open(): void {
    this.engine.must("open", { path: this.data.path, table: this.language.table });
  }

  /** After a failure, the game is as it was. */
  begin(start: Start): Reply<null> {
    const reply = this.engine.try("begin", start);

    if (reply.ok) {
      this.start = start;
      this.moves = [];
    }
    return reply;
  }

  /** The start and the moves since, as text; empty if the game began from a save. */
  history(): string {
    return this.start && "seed" in this.start ? JSON.stringify([this.start, ...this.moves]) : "";
  }

  /**
   * Goes on from a save. If its history still leads to that very save, the moves are made again, so
   * that they can be undone and translated.
   */
  resume(save: string, history: string | null): Reply<null> {
    const reply = this.begin({ save });

    if (!reply.ok || !history) return reply;

    const { view } = this.show(0);
    const [start, ...moves] = JSON.parse(history) as [Start, ...Move[]];
    const isPlayed = this.begin(start).ok && moves.every((move) => this.move(move));

    this.engine.must("view", { view });
    return isPlayed && this.save() === save ? reply : this.begin({ save });
  }

  move(move: Move): boolean {
    const { ok } = this.engine.try("move", move);

    if (ok) this.moves.push(move);
    return ok;
  }

  undo(): boolean {
    const { ok } = this.engine.try("undo", {});

    if (ok) this.moves.pop();
    return ok;
  }

  setView(view: View): void {
    this.engine.must("view", { view: VIEWS.indexOf(view) });
  }

  /** A translation changes no outcome, so the moves are made again, and read in the new language. */
  setLanguage(language: Language): void {
    const { view } = this.show(0);

    this.language = language;
    this.open();
    if (this.start) this.engine.must("begin", this.start);
    for (const move of this.moves) this.engine.must("move", move);
    this.engine.must("view", { view });
  }

  show(first: number): Screen {
    return this.engine.must("show", { first });
  }

  why(entry: number): string {
    return this.engine.must("why", { entry });
  }

  /** Null if the story has stopped on a fault. The two keys let `emobet play` find and list it. */
  save(): string | null {
    const reply = this.engine.try("save", {});
    const names = JSON.stringify({ dialog: this.data.dialog, title: this.language.title });

    return reply.ok ? `${reply.result.trimEnd().slice(0, -1)},${names.slice(1)}\n` : null;
  }
}
