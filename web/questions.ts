// A study's question as a form. Nothing counts until it is sent, so a slip can be put right.
import { directionOf, make, paragraph, sendButton } from "./dom";
import type { Step } from "./engine";
import { say } from "./page";

/** A longer scale, such as an age, is typed. */
const MOST_POINTS = 11;
/** In bytes, as study/sitting.h has it. */
const LONGEST_ANSWER = 2000;

function radio(value: number, label: string, description: string | null = null): HTMLElement {
  const input = make("input", {
    type: "radio",
    name: "answer",
    value: String(value),
    "aria-describedby": description,
  });

  return make("label", {}, input, make("span", { dir: directionOf(label) }, label));
}

function scaleEnds({ low, high }: Step): HTMLElement {
  return make(
    "div",
    { "data-ends": "" },
    paragraph(low ?? "", { id: "low" }),
    paragraph(high ?? "", { id: "high" }),
  );
}

function points(least: number, most: number): HTMLElement[] {
  return Array.from({ length: most - least + 1 }, (_, index) => {
    const value = least + index;

    return radio(value, String(value), value === least ? "low" : value === most ? "high" : null);
  });
}

function fields(step: Step): HTMLElement[] {
  const named = { "aria-labelledby": "question" };
  const typed = {
    ...named,
    id: "answer",
    name: "answer",
    dir: "auto",
    autocomplete: "off",
    "aria-describedby": "refusal",
  };
  const group = (kind: string, radios: HTMLElement[]) =>
    make("div", { ...named, role: "radiogroup", "data-radios": kind }, ...radios);

  if (step.options)
    return [
      group(
        "list",
        step.options.map((text, index) => radio(index + 1, text)),
      ),
    ];
  if (!step.scale) return [make("textarea", { ...typed, rows: "5" })];

  const [least, most] = step.scale;

  if (most - least < MOST_POINTS) return [group("scale", points(least, most)), scaleEnds(step)];
  return [
    ...[
      [least, step.low],
      [most, step.high],
    ].flatMap(([value, label]) => (label ? [paragraph(`${String(value)}: ${String(label)}`)] : [])),
    make("input", { ...typed, type: "text", inputmode: least < 0 ? null : "numeric" }),
  ];
}

function refusal({ scale }: Step, input: string): string {
  if (!input && (!scale || scale[1] - scale[0] < MOST_POINTS)) return say("unanswered");
  if (scale) return `${say("number")} ${String(scale[0])}..${String(scale[1])}`;
  return say(new Blob([input]).size > LONGEST_ANSWER ? "too_long" : "refused");
}

/** `send` is false if the answer is refused. */
export function questionForm(step: Step, send: (input: string) => boolean): HTMLElement {
  const alert = make("p", { id: "refusal", role: "alert" });
  const note = step.optional === true && paragraph(say("optional"), { id: "optional" });
  const form = make("form", {}, ...fields(step), note);
  const sendInput = () => {
    const value = new FormData(form).get("answer");
    const input = typeof value === "string" ? value.replace(/\r\n?|[\v\f]/g, "\n").trim() : "";

    if (!send(input)) alert.textContent = refusal(step, input);
  };

  form.append(sendButton(say("go_on"), sendInput), alert);
  return form;
}
