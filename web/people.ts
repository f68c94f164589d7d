// Whom the player has met: in everyday words, or on the test bed with their numbers.
import { directionOf, make, paragraph, paragraphs } from "./dom";
import type { Measure, Mind, Person } from "./engine";
import { say } from "./page";
import { colourOf } from "./transcript";

const MOST_ROWS = 5;
/** Less than this would be shown as 0.00. */
const FAINTEST = 0.005;

function signed(value: number): string {
  return (value <= -FAINTEST ? "\u2212" : "+") + Math.abs(value).toFixed(2);
}

function gauge(name: string, value: number): HTMLElement {
  const bar = make("span", { "data-sign": value < 0 ? "minus" : "plus" });

  bar.style.setProperty("--size", String(Math.abs(value)));
  return make(
    "tr",
    {},
    make("th", { scope: "row" }, name),
    make("td", { "data-gauge": "" }, bar),
    make("td", {}, signed(value)),
  );
}

function measures(caption: string, all: Measure[]) {
  const rows = all
    .filter(({ value }) => value >= FAINTEST)
    .slice(0, MOST_ROWS)
    .map(({ name, value }) =>
      make(
        "tr",
        {},
        make("th", { scope: "row", dir: "auto" }, name.replaceAll("_", " ")),
        make("td", {}, value.toFixed(2)),
      ),
    );

  return rows.length > 0 && make("table", {}, make("caption", {}, caption), ...rows);
}

/** In English, as the test bed is in the terminal. */
function numbers(mind: Mind): HTMLElement {
  return make(
    "div",
    { lang: "en", dir: "ltr", "data-mind": "" },
    make(
      "table",
      {},
      gauge("Pleasure", mind.pleasure),
      gauge("Arousal", mind.arousal),
      gauge("Dominance", mind.dominance),
      gauge("Likes you", mind.liking),
    ),
    measures("Feels", mind.emotions),
    measures("Remembers", mind.memories),
  );
}

export function summary({ who, name, seems, stands, mind }: Person): HTMLElement {
  const words = mind ? [[mind.strength, mind.mood].join(" ").trim()] : [seems, stands];
  const text = words.filter(Boolean).join(" \u00b7 ");

  return make(
    "p",
    { "data-colour": colourOf(who), dir: directionOf(text) },
    make("b", { dir: "auto" }, name),
    " ",
    make("span", {}, text),
  );
}

function portrait(person: Person, inFull: boolean): HTMLElement {
  const element = make("div", { "data-person": person.who }, summary(person));

  if (person.mind && (inFull || person.seems !== null)) element.append(numbers(person.mind));
  else if (inFull) element.append(...paragraphs(person.deeds));
  return element;
}

export function peopleList(people: Person[], inFull: boolean): HTMLElement[] {
  const group = (heading: string, members: Person[]) =>
    members.length > 0
      ? [
          paragraph(say(heading), { "data-heading": "" }),
          ...members.map((each) => portrait(each, inFull)),
        ]
      : [];
  const away = people.filter((person) => person.seems === null);

  if (people.length === 0) return inFull ? [paragraph(say("nobody_met"))] : [];
  return [
    ...group(
      "here",
      people.filter((person) => person.seems !== null),
    ),
    ...group(away[0]?.mind ? "page_elsewhere" : "last_seen", away),
  ];
}
