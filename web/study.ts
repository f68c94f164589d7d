// Runs one participant of a study. The engine's sitting decides each step and writes the log.
import { button, byId, fill, make, paragraph, paragraphs } from "./dom";
import type { Engine, Sitting, Step, Stop } from "./engine";
import { licences } from "./menu";
import { onKey, say, setLanguage, sheet, showSheet, type StudyData } from "./page";
import { questionForm } from "./questions";
import { controlsFor, focusReplies, optionButton, pressOption, showReplies } from "./replies";
import { download, Store } from "./storage";
import { Transcript } from "./transcript";

const MOST_PARTICIPANTS = 999_999_999;
/** Drawn numbers start above any that a researcher would hand out. */
const FIRST_DRAWN = 1_000_000;

function plainOption(text: string, number: number, act: () => void): HTMLElement {
  return optionButton({ text, direction: null, tags: [] }, number, act);
}

/** "Question 2/7"; nothing if there is only one. */
function count(word: string, number = 0, of = 0): string[] {
  return of > 1 ? [`${say(word)} ${String(number)}/${String(of)}`] : [];
}

export class StudyPage {
  private readonly store: Store;
  private transcript = new Transcript();
  private participant = 0;
  private log = "";
  private shownAt = 0;

  constructor(
    private readonly engine: Engine,
    private readonly data: StudyData,
  ) {
    this.store = new Store(`study-${data.hash}`);
    setLanguage(data.languages[0], data.consent);
  }

  open(): void {
    const given = [location.hash.slice(1), location.search]
      .map((part) => new URLSearchParams(part).get("participant"))
      .find((number) => number !== null);

    addEventListener("hashchange", () => {
      if (location.hash !== this.ownHash) location.reload();
    });
    onKey(pressOption);
    if (given === "random") this.sitAs(this.drawnNumber());
    else if (!this.sit(given ?? "")) this.askForNumber();
  }

  private get ownHash(): string {
    return `#participant=${String(this.participant)}`;
  }

  private get slot(): string {
    return `log-${String(this.participant)}`;
  }

  /** It lasts until its log has been taken, and then the next person draws another. */
  private drawnNumber(): string {
    const drawn = FIRST_DRAWN + Math.floor(Math.random() * (MOST_PARTICIPANTS - FIRST_DRAWN));
    const number = this.store.get("drawn") || String(drawn);

    this.store.set("drawn", number);
    return number;
  }

  private askForNumber(): void {
    const step: Step = { step: "question", scale: [1, MOST_PARTICIPANTS] };

    fill(byId("transcript"), paragraph(say("ask_number"), { id: "question" }));
    showReplies([questionForm(step, (input) => this.sitAs(input))]);
  }

  /** The number goes into the address, so that a reload does not ask for it again. */
  private sitAs(number: string): boolean {
    if (!this.sit(number)) return false;
    location.replace(this.ownHash);
    focusReplies();
    return true;
  }

  /** Goes on from this participant's log if the browser has kept one. False if it is no number. */
  private sit(number: string): boolean {
    this.participant = Number(number);
    if (!/^\d+$/.test(number) || this.participant < 1 || this.participant > MOST_PARTICIPANTS) {
      return false;
    }

    const log = this.store.get(this.slot);
    const started = new Date().toISOString().replace(/\.\d+/, "");
    const reply = this.engine.try("sit", {
      plan: this.data.plan,
      participant: this.participant,
      started,
      log,
    });

    this.log = log ?? "";
    this.transcript = new Transcript();
    if (reply.ok) this.show(reply.result);
    else this.showLostLog();
    return true;
  }

  /** It is never overwritten, so that the researcher can still look at it. */
  private showLostLog(): void {
    fill(byId("transcript"), paragraph(say("lost_log")));
    showReplies(this.logControls());
  }

  private elapsed(): number {
    return Math.round(performance.now() - this.shownAt);
  }

  /** If another tab has gone on with this participant, this one goes on from there. */
  private catchesUp(): boolean {
    const isBehind = this.store.newer(this.slot) !== null;

    if (isBehind) this.sit(String(this.participant));
    return isBehind;
  }

  private answer(input: string): boolean {
    if (this.catchesUp()) return true;
    const reply = this.engine.try("answer", { input, ms: this.elapsed() });

    if (!reply.ok) return false;
    this.show(reply.result);
    focusReplies();
    return true;
  }

  private confirmWithdrawal(): void {
    const leave = () => {
      sheet().close();
      if (!this.catchesUp()) this.show(this.engine.must("withdraw", { ms: this.elapsed() }));
      focusReplies();
    };
    const choices = [
      button(say("stay"), () => sheet().close(), "stay"),
      button(say("leave"), leave, "leave"),
    ];

    showSheet(
      say("withdraw"),
      paragraph(say("confirm")),
      make("div", { "data-actions": "" }, ...choices),
    );
  }

  // --- Drawing ---

  private show({ step, screen, log }: Sitting): void {
    const canWithdraw = step.step !== "consent" && step.step !== "end";
    const place = [
      ...count("part", step.part, step.parts),
      ...count("question", step.number, step.count),
    ];
    const text = paragraphs(step.text ?? "");
    // The debrief waits below the code and the log, or they would be out of sight.
    const afterword = step.step === "end" ? [...text.splice(1), licences()] : [];

    this.keep(log, step);
    if (!screen || this.transcript.entries.length === 0) {
      this.transcript = new Transcript();
      fill(byId("transcript"), !screen && make("div", { id: "question" }, ...text));
    }
    if (screen) this.transcript.update(screen);
    document.body.dataset.step = step.step;
    byId("clock").textContent = [...place, screen?.clock].filter(Boolean).join(" \u00b7 ");
    fill(
      byId("tools"),
      canWithdraw && button(say("withdraw"), () => this.confirmWithdrawal(), "withdraw"),
    );
    showReplies(screen ? this.playControls(screen.stop) : [...this.controls(step), ...afterword]);
    if (screen) this.transcript.reveal(screen, "auto");
    else scrollTo({ top: 0, behavior: "instant" });
    this.shownAt = performance.now();
  }

  /** Nothing is stored of someone who has not agreed. */
  private keep(added: string, step: Step): void {
    this.log += added;
    if (step.step === "consent" || step.outcome === "declined") return;

    const isKept = this.store.set(this.slot, this.log);

    if (!isKept && !byId("storage").hasChildNodes())
      fill(byId("storage"), paragraph(say("not_kept")));
  }

  private goOn(): HTMLElement {
    return button(say("go_on"), () => this.answer(""), "go-on");
  }

  private playControls(stop: Stop): HTMLElement[] {
    const controls = controlsFor(stop, (move) =>
      this.answer("typed" in move ? move.typed : String(move.option + 1)),
    );

    return controls.length > 0 ? controls : [this.goOn()];
  }

  private controls(step: Step): HTMLElement[] {
    if (step.step === "consent") {
      return [
        plainOption(say("agree"), 1, () => this.answer("yes")),
        plainOption(say("decline"), 2, () => this.answer("no")),
      ];
    }
    if (step.step === "question") return [questionForm(step, (input) => this.answer(input))];
    if (step.step !== "end") return [this.goOn()];
    if (step.outcome === "declined") return [];

    const code =
      step.code === undefined
        ? []
        : [paragraph(say("code")), paragraph(step.code, { id: "code", dir: "ltr" })];

    return [...code, ...this.logControls()];
  }

  /** A page in a frame may not be allowed to save a file, so the log can be copied too. */
  private logControls(): HTMLElement[] {
    const name = `participant-${String(this.participant).padStart(3, "0")}.jsonl`;
    const text = make(
      "textarea",
      { id: "log", readonly: "", rows: "6", dir: "ltr", "aria-label": name },
      this.log,
    );
    const noteTaken = () => this.store.set("drawn", "");
    const save = () => {
      download(name, this.log);
      noteTaken();
    };

    text.addEventListener("focus", () => text.select());
    text.addEventListener("copy", noteTaken);
    return [
      paragraph(say("send_log")),
      button(say("save_log"), save, "save"),
      make("details", {}, make("summary", {}, say("copy_log")), text),
    ];
  }
}
