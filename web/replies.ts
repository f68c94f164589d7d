// What the player can do now: pick a reply, or type an answer.
import { addTags, byId, directionOf, fill, make, sendButton } from "./dom";
import type { Line, Move, Stop } from "./engine";
import { say } from "./page";
import { directionNote } from "./transcript";

/** False if the story refuses the move. */
type Mover = (move: Move) => boolean;

export function optionButton(option: Line, number: number, act: () => void): HTMLElement {
  const note = directionNote(option.direction);
  const element = make(
    "button",
    { type: "button", "data-option": String(number) },
    make("span", { dir: directionOf(option.text) }, note, note && " ", option.text),
  );

  // The second half of a double click would land on the next menu.
  element.addEventListener("click", (event) => {
    if (event.detail <= 1) act();
  });
  addTags(element, option.tags);
  return element;
}

function answerForm(value: string, isNumber: boolean, move: Mover): HTMLElement {
  const input = make("input", {
    id: "answer",
    type: "text",
    dir: "auto",
    autocomplete: "off",
    placeholder: value,
    "aria-describedby": "refusal",
  });
  const refusal = make("p", { id: "refusal", role: "alert" });
  const send = () => {
    if (move({ typed: input.value })) return;
    input.setAttribute("aria-invalid", "true");
    refusal.textContent = say(isNumber ? "page_not_number" : "page_too_long");
  };
  const label = make("label", { for: "answer" }, say(isNumber ? "page_number" : "page_answer"));

  return make("form", {}, label, input, sendButton(say("page_go_on"), send), refusal);
}

export function controlsFor(stop: Stop, move: Mover): HTMLElement[] {
  if (stop.kind === "ask") return [answerForm(stop.value, stop.isNumber, move)];
  if (stop.kind !== "choice") return [];
  return stop.options.map((option, index) =>
    optionButton(option, index + 1, () => move({ option: index })),
  );
}

export function showReplies(controls: HTMLElement[]): void {
  byId("replies").setAttribute("aria-label", say("page_replies"));
  fill(byId("replies"), ...controls);
}

/** The button that had the focus has gone. A phone's keyboard would hide what there is to read. */
export function focusReplies(): void {
  const field = matchMedia("(pointer: fine)").matches && document.getElementById("answer");

  (field || byId("replies")).focus({ preventScroll: true });
}

export function pressOption(key: string): void {
  if (/^[1-9]$/.test(key)) document.querySelector<HTMLElement>(`[data-option="${key}"]`)?.click();
}
