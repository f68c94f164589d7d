// What `emobet export` has put in the page, and the parts that a story and a study share.
import { button, byId, capitalised, directionOf, fill, make, paragraph } from "./dom";
import type { View } from "./engine";

export interface Language {
  code: string;
  /** The path of its table; null for the story's own. */
  table: string | null;
  title: string;
  about: string | null;
  /** By their ids in play/phrases.h, or their keys in a study. */
  words: Record<string, string>;
}

export interface PageData {
  files: Record<string, string>;
  style: string;
  languages: [Language, ...Language[]];
}

export interface StoryData extends PageData {
  path: string;
  /** What `emobet play` calls it in a save. */
  dialog: string;
  stem: string;
  endings: string[];
  view: View;
}

export interface StudyData extends PageData {
  /** JSON, for the engine. */
  plan: string;
  hash: string;
  consent: string;
}

let words: Record<string, string> = {};

/** One of the program's own phrases, in the language being played. */
export function say(id: string, blanks: Record<string, string> = {}): string {
  return (words[id] ?? id).replace(
    /\{(\w+)\}/g,
    (_, name: string) => blanks[name.toLowerCase()] ?? "",
  );
}

/** `sample` is some of the text, which tells its direction where the code does not. */
export function setLanguage(language: Language, sample: string): void {
  const root = document.documentElement;
  const isRightToLeft = /^(ar|ckb|dv|fa|he|ps|sd|ug|ur|yi)\b/i.test(language.code);

  words = language.words;
  root.lang = language.code.replaceAll("_", "-");
  root.dir = isRightToLeft ? "rtl" : (directionOf(sample) ?? "ltr");
  document.title = language.title;
  fill(
    byId("cover"),
    make("h1", { dir: directionOf(language.title) }, language.title),
    language.about !== null && paragraph(language.about),
  );
}

/** Shows a message until the next one or `clearNotice`. */
export function notify(lines: string[], ...actions: HTMLElement[]): void {
  fill(
    byId("notice"),
    make("div", {}, ...lines.map((line) => paragraph(line))),
    make("div", {}, ...actions, button(say("page_close"), clearNotice)),
  );
}

export function clearNotice(): void {
  fill(byId("notice"));
}

export function sheet(): HTMLDialogElement {
  return byId("sheet") as HTMLDialogElement;
}

/** Opens the one dialog of the page, or changes what it holds. */
export function showSheet(title: string, ...content: HTMLElement[]): void {
  const dialog = sheet();
  const close = button(say("page_close"), () => dialog.close());

  fill(
    dialog,
    make(
      "div",
      {},
      make("header", {}, make("h2", { id: "sheet-title" }, capitalised(title)), close),
      ...content,
    ),
  );
  if (!dialog.open) dialog.showModal();
}

/** Gives a key that is meant for the page, and not for a field or the browser. */
export function onKey(act: (key: string) => void): void {
  document.addEventListener("keydown", (event) => {
    const isTyping =
      event.target instanceof Element && event.target.matches("input[type=text], textarea, select");

    if (isTyping || sheet().open || event.ctrlKey || event.metaKey || event.altKey || event.repeat)
      return;
    // A keyboard for another script is read by where the key is.
    const place = /^(?:Key|Digit)(.)$/.exec(event.code)?.[1];
    const key = /^[a-z0-9?]$/i.test(event.key) ? event.key : place;

    if (key === undefined) return;
    // Or else the key would be typed into a field that it brings up.
    event.preventDefault();
    act(key.toLowerCase());
  });
}
