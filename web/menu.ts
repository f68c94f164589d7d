// The menu: the view, the language, saves as files, and the licences.
import { button, byId, capitalised, make, paragraph } from "./dom";
import type { View } from "./engine";
import { type Language, say, sheet, showSheet } from "./page";

export interface MenuActions {
  setView(view: View): void;
  setLanguage(language: Language): void;
  save(): void;
  load(): void;
  restart(): void;
}

const VIEW_LABELS = [
  ["player", "key_player"],
  ["story", "key_story"],
  ["bench", "key_bench"],
] as const;

function nameOf({ code }: Language): string {
  const tag = code.replaceAll("_", "-");

  try {
    return new Intl.DisplayNames([tag], { type: "language" }).of(tag) ?? code;
  } catch {
    return code;
  }
}

function radio(group: string, value: string, label: string, isChosen: boolean, act: () => void) {
  const input = make("input", { type: "radio", name: group, value, checked: isChosen ? "" : null });

  input.addEventListener("change", act);
  return make("label", {}, input, make("span", { dir: "auto" }, capitalised(label)));
}

function choices(legend: string, radios: HTMLElement[]): HTMLElement {
  return make(
    "fieldset",
    { hidden: radios.length < 2 ? "" : null },
    make("legend", {}, legend),
    ...radios,
  );
}

function closing(label: string, id: string, act: () => void): HTMLElement {
  return button(
    say(label),
    () => {
      sheet().close();
      act();
    },
    id,
  );
}

export function licences(): HTMLElement {
  const text = make("pre", { lang: "en", dir: "ltr" }, byId("notices").textContent);

  return make("details", {}, make("summary", {}, say("page_licences")), text);
}

export function showMenu(
  view: View,
  language: Language,
  languages: Language[],
  actions: MenuActions,
): void {
  const views = VIEW_LABELS.map(([each, label]) =>
    radio("view", each, say(label), each === view, () => actions.setView(each)),
  );
  const tongues = languages.map((each) =>
    radio("language", each.code, nameOf(each), each === language, () => actions.setLanguage(each)),
  );

  showSheet(
    say("page_menu"),
    choices(say("page_view"), views),
    choices(say("page_language"), tongues),
    make(
      "div",
      { "data-actions": "" },
      closing("page_save", "save", () => actions.save()),
      closing("page_load", "load", () => actions.load()),
      closing("page_restart", "restart", () => actions.restart()),
    ),
    paragraph(say("page_keys"), { id: "keys" }),
    licences(),
  );
}
