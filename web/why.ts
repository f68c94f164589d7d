// "Why this line?": one line at a time, from the latest that someone else said.
import { button, fill, make, paragraphs } from "./dom";
import type { Entry } from "./engine";
import { say, showSheet } from "./page";
import { entryElement } from "./transcript";

export function showWhy(entries: Entry[], explain: (entry: number) => string): void {
  const lines = entries.flatMap((entry, index) =>
    entry.hasWhy && entry.text !== null ? [{ entry, text: entry.text, index }] : [],
  );
  const spoken = lines.findLastIndex(({ entry }) => entry.kind === "speech" && entry.who !== "You");
  const answer = make("div", { id: "why-answer", "aria-live": "polite" });
  const earlier = button(say("page_earlier"), () => show(at - 1), "why-earlier");
  const later = button(say("page_later"), () => show(at + 1), "why-later");
  let at = 0;

  function show(wanted: number): void {
    const line = lines[wanted];

    if (!line) return;
    at = wanted;
    fill(
      answer,
      make("blockquote", {}, entryElement(line.entry, line.text)),
      ...paragraphs(explain(line.index)),
    );
    earlier.setAttribute("aria-disabled", String(at === 0));
    later.setAttribute("aria-disabled", String(at === lines.length - 1));
  }

  fill(answer, ...paragraphs(say("nothing_to_tell")));
  show(spoken >= 0 ? spoken : lines.length - 1);
  showSheet(say("why_title"), answer, make("footer", {}, earlier, later));
}
