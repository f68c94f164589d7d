// The story so far. A screen reader reads out what is added to it.
import { addTags, byId, capitalised, directionOf, make } from "./dom";
import { type Entry, hasMoved, type Screen } from "./engine";

const COLOURS = 6;
const speakers = new Map<string, number>();

/** In the order that they first appear. */
export function colourOf(who: string): string {
  if (who === "You") return "you";
  if (!speakers.has(who)) speakers.set(who, speakers.size);
  return String(((speakers.get(who) ?? 0) % COLOURS) + 1);
}

export function directionNote(direction: string | null) {
  return direction !== null && make("i", {}, `(${direction})`);
}

export function entryElement(entry: Entry, text: string): HTMLElement {
  const colour = entry.who === null ? null : colourOf(entry.who);
  const element = make("p", {
    "data-kind": entry.kind,
    "data-who": entry.who,
    "data-colour": colour,
    dir: directionOf(text),
  });
  const note = directionNote(entry.direction);

  if (entry.name !== null) {
    element.append(make("b", { dir: "auto" }, entry.name), ...(note ? [" ", note] : []), ": ");
  } else if (note) {
    element.append(note, " ");
  }
  element.append(entry.kind === "title" ? capitalised(text) : text);
  if (entry.kind === "ending") Object.assign(element, { role: "heading", ariaLevel: "2" });
  addTags(element, entry.tags);
  return element;
}

export class Transcript {
  private readonly log = byId("transcript");
  private readonly elements: (HTMLElement | null)[] = [];
  readonly entries: Entry[] = [];

  /** Keeps the entries before the screen's first, and adds the screen's. */
  update(screen: Screen): void {
    // Drawn afresh, a long story would be read out from its start.
    const isRedrawn = screen.first < screen.turnStart && screen.entries.length > 0;

    this.log.setAttribute("aria-live", isRedrawn ? "off" : "polite");
    for (const element of this.elements.splice(screen.first)) element?.remove();
    this.entries.splice(screen.first);
    for (const entry of screen.entries) {
      const element = entry.text === null ? null : entryElement(entry, entry.text);

      if (element && !isRedrawn) element.dataset.new = "";
      if (element) this.log.append(element);
      this.elements.push(element);
      this.entries.push(entry);
    }
  }

  /** Brings the turn's first line to the top, as far as the page is long enough. */
  reveal(screen: Screen, behavior: ScrollBehavior): void {
    const first = this.elements.slice(screen.turnStart).find(Boolean) ?? byId("replies");

    if (hasMoved(screen)) first.scrollIntoView({ block: "start", behavior });
    else scrollTo({ top: 0, behavior });
  }
}
