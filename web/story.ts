// Plays a story: joins the game to the page, the keys and the storage.
import { button, byId, fill, make, paragraph } from "./dom";
import { type Engine, hasMoved, type Move, type Screen, type View, VIEWS } from "./engine";
import { Game } from "./game";
import { type MenuActions, showMenu } from "./menu";
import {
  clearNotice,
  type Language,
  notify,
  onKey,
  say,
  setLanguage,
  sheet,
  showSheet,
  type StoryData,
} from "./page";
import { peopleList, summary } from "./people";
import { controlsFor, focusReplies, pressOption, showReplies } from "./replies";
import { download, pickFile, Store } from "./storage";
import { Transcript } from "./transcript";
import { showWhy } from "./why";

/** Short enough to read and type again, as in the terminal. */
const FRESH_SEEDS = 1_000_000;
const query = new URLSearchParams(location.search);

/** Null if none is asked for, or if it is no seed. */
function fixedSeed(): string | null {
  const seed = query.get("seed") ?? "";

  return /^\d+$/.test(seed) && BigInt(seed) < 2n ** 64n ? BigInt(seed).toString() : null;
}

/** That of the address, or the one last chosen, or the browser's. */
function firstLanguage({ languages }: StoryData, store: Store): Language {
  const plain = (code: string) => code.toLowerCase().replaceAll("_", "-");
  const wanted = [query.get("lang"), store.get("language"), navigator.language].flatMap((code) =>
    code ? [plain(code), plain(code).replace(/-.*/, "")] : [],
  );

  return (
    wanted.flatMap((code) => languages.filter((each) => plain(each.code) === code))[0] ??
    languages[0]
  );
}

export class StoryPage implements MenuActions {
  private readonly store: Store;
  private readonly game: Game;
  private readonly transcript = new Transcript();
  private readonly seed = fixedSeed();
  /** A link with a seed has an autosave of its own, so that it overwrites nobody's game. */
  private readonly slot = this.seed === null ? "save" : `save-${this.seed}`;
  private readonly endingsFound: Set<string>;
  private screen!: Screen;

  constructor(
    engine: Engine,
    private readonly data: StoryData,
  ) {
    this.store = new Store(`${data.stem}/${data.languages[0].title}`);
    this.game = new Game(engine, data, firstLanguage(data, this.store));
    this.endingsFound = new Set(this.store.get("endings")?.split("\n"));
  }

  /** Goes on with the autosave if there is one. Nothing overwrites that before the first move. */
  open(): void {
    const save = this.store.get(this.slot);
    const resumed =
      save === null ? null : this.game.resume(save, this.store.get(`${this.slot}-moves`));

    if (!resumed?.ok) this.beginAfresh(this.data.view);
    this.redraw();
    this.showStorage(this.store.set("works", ""));
    if (save !== null && resumed && resumed.problems.length > 0) {
      const heading = say(resumed.ok ? "page_changed" : "page_not_loaded");

      notify([heading, ...resumed.problems], this.keepButton(save));
    } else if (query.has("seed") && this.seed === null) {
      notify([say("page_bad_seed")]);
    } else if (resumed) {
      notify(
        [say("page_resumed")],
        button(say("page_restart"), () => this.restart()),
      );
    }
    if (this.screen.stop.kind === "ask") focusReplies();
    onKey((key) => this.press(key));
  }

  private get view(): View {
    return VIEWS[this.screen.view] ?? "player";
  }

  private beginAfresh(view: View): void {
    this.game.begin({ seed: this.seed ?? String(Math.floor(Math.random() * FRESH_SEEDS)) });
    this.game.setView(view);
  }

  private keepButton(save: string): HTMLElement {
    return button(say("page_save_old"), () => download(`${this.data.stem}.save.json`, save));
  }

  // --- Drawing ---

  private redraw(): void {
    const screen = this.game.show(0);
    const opening = screen.entries.slice(0, 10).map((entry) => entry.text);

    setLanguage(this.game.language, opening.join(" "));
    this.drawTools();
    this.draw(screen);
    this.transcript.reveal(screen, "instant");
  }

  private drawTools(): void {
    fill(
      byId("tools"),
      button(say("key_undo"), () => this.undo(), "undo"),
      button(say("key_why"), () => this.showWhy(), "why"),
      button(say("key_people"), () => this.showPeople(), "people"),
      button(say("page_menu"), () => this.showMenu(), "menu"),
    );
    byId("cast").setAttribute("aria-label", say("key_people"));
  }

  private draw(screen: Screen): void {
    const people = VIEWS[screen.view] === "story" ? [] : screen.people;
    const controls = controlsFor(screen.stop, (move) => this.move(move));

    this.screen = screen;
    this.transcript.update(screen);
    document.body.dataset.view = this.view;
    byId("clock").textContent = screen.clock;
    byId("undo").setAttribute("aria-disabled", String(!screen.canUndo));
    fill(byId("cast"), ...peopleList(people, false));
    fill(byId("company"), ...people.filter((person) => person.seems !== null).map(summary));
    showReplies(controls.length > 0 ? controls : this.lastPage());
  }

  private lastPage(): HTMLElement[] {
    const { stop } = this.screen;
    const { endings } = this.data;
    const again = button(say("key_again"), () => this.restart(), "again");

    if (stop.kind !== "end" || stop.ending === null || endings.length < 2) return [again];
    this.endingsFound.add(stop.ending);
    this.store.set("endings", [...this.endingsFound].join("\n"));

    const found = endings.filter((ending) => this.endingsFound.has(ending)).length;
    const count = say("endings_found", { found: String(found), total: String(endings.length) });

    return [paragraph(count, { "data-kind": "count" }), again];
  }

  private showStorage(works: boolean): void {
    const warning = byId("storage");

    if (works) fill(warning);
    else if (!warning.hasChildNodes())
      fill(
        warning,
        paragraph(say("page_not_kept")),
        button(say("page_save"), () => this.save()),
      );
  }

  private autosave(): void {
    const save = this.game.save();
    const other = this.store.newer(this.slot);

    if (save === null) return;
    this.showStorage(this.store.set(this.slot, save));
    this.store.set(`${this.slot}-moves`, this.game.history());
    if (other !== null) this.offer(other, [say("page_other_tab")], "page_other_game");
  }

  /** Tells the player something, and offers a game that is about to be lost, if there is one. */
  private offer(save: string | null, lines: string[], label: string): void {
    const takeUp = () => {
      if (save !== null) this.game.begin({ save });
      this.showNewGame();
      this.autosave();
    };

    notify(lines, ...(save === null ? [] : [button(say(label), takeUp, "go-back")]));
  }

  private showTurn(): void {
    clearNotice();
    this.draw(this.game.show(this.transcript.entries.length));
    this.transcript.reveal(this.screen, "auto");
    this.autosave();
  }

  // --- What the player does ---

  private move(move: Move): boolean {
    if (!this.game.move(move)) return false;
    this.showTurn();
    focusReplies();
    return true;
  }

  private undo(): void {
    if (!this.game.undo()) return;
    this.showTurn();
  }

  private showWhy(): void {
    showWhy(this.transcript.entries, (entry) => this.game.why(entry));
  }

  private showPeople(): void {
    showSheet(
      say("key_people"),
      make("div", { id: "everyone", tabindex: "0" }, ...peopleList(this.screen.people, true)),
    );
  }

  private showMenu(): void {
    showMenu(this.view, this.game.language, this.data.languages, this);
  }

  setView(view: View): void {
    this.game.setView(view);
    this.redraw();
    if (hasMoved(this.screen)) this.autosave();
  }

  setLanguage(language: Language): void {
    this.game.setLanguage(language);
    this.store.set("language", language.code);
    clearNotice();
    this.redraw();
    sheet().close();
    if (hasMoved(this.screen)) this.autosave();
  }

  save(): void {
    const save = this.game.save();

    if (save === null) notify([say("page_cannot_save")]);
    else download(`${this.data.stem}.save.json`, save);
  }

  load(): void {
    pickFile((save) => {
      const left = this.gameUnderWay();
      const { ok, problems } = this.game.begin({ save });

      if (!ok) {
        notify([say("page_not_loaded"), ...problems]);
        return;
      }
      this.showNewGame();
      this.autosave();
      this.offer(
        left,
        problems.length > 0 ? [say("page_changed"), ...problems] : [say("page_loaded")],
        "page_go_back",
      );
    });
  }

  restart(): void {
    const left = this.gameUnderWay();

    this.beginAfresh(this.view);
    this.showNewGame();
    this.autosave();
    if (left !== null) this.offer(left, [say("page_restarted")], "page_go_back");
  }

  /** Its save, to be offered back, so that a slip of the finger loses nothing. */
  private gameUnderWay(): string | null {
    const isOver = this.screen.stop.kind === "end";

    return hasMoved(this.screen) && !isOver ? this.game.save() : null;
  }

  private showNewGame(): void {
    clearNotice();
    this.redraw();
    focusReplies();
  }

  private press(key: string): void {
    const acts: Record<string, () => void> = {
      u: () => this.undo(),
      w: () => this.showWhy(),
      i: () => this.showPeople(),
      m: () => this.setView(VIEWS[(this.screen.view + 1) % VIEWS.length] ?? "player"),
      s: () => this.save(),
      l: () => this.load(),
      "?": () => this.showMenu(),
    };
    const hadReplies = byId("replies").contains(document.activeElement);

    acts[key]?.();
    if (hadReplies && document.activeElement === document.body) focusReplies();
    pressOption(key);
  }
}
