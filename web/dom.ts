// Makes elements. Text only ever goes in as text, so nothing that a writer types can be markup.

type Child = Node | string | null | false;

/** An attribute that is null is left out. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string | null> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);

  for (const [name, value] of Object.entries(attributes)) {
    if (value !== null) element.setAttribute(name, value);
  }
  fill(element, ...children);
  return element;
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child) => child !== null && child !== false));
}

/** The terminal's labels are in lower case. CSS's ::first-letter would break joined-up scripts. */
export function capitalised(label: string): string {
  return label.replace(/^./u, (first) => first.toUpperCase());
}

export function button(label: string, act: () => void, id: string | null = null) {
  const element = make(
    "button",
    { type: "button", id, dir: directionOf(label) },
    capitalised(label),
  );

  element.addEventListener("click", act);
  return element;
}

/**
 * A form's button, which Enter presses too. The form is never submitted, since a frame may forbid
 * that.
 */
export function sendButton(label: string, send: () => void): HTMLElement {
  const element = make("button", { id: "go-on" }, capitalised(label));

  element.addEventListener("click", (event) => {
    event.preventDefault();
    send();
  });
  return element;
}

export function byId(id: string): HTMLElement {
  const element = document.getElementById(id);

  if (!element) throw new Error(`the page has no '${id}'`);
  return element;
}

const RIGHT_TO_LEFT =
  /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/gu;

/** That of most letters; dir="auto" would go by the first, which may be of a foreign name. */
export function directionOf(text: string): "ltr" | "rtl" | null {
  const letters = text.match(/\p{L}/gu)?.join("") ?? "";

  if (!letters) return null;
  return 2 * (letters.match(RIGHT_TO_LEFT)?.length ?? 0) >= letters.length ? "rtl" : "ltr";
}

export function paragraph(text: string, attributes: Record<string, string | null> = {}) {
  return make("p", { dir: directionOf(text), ...attributes }, text);
}

export function paragraphs(text: string): HTMLElement[] {
  return text
    .split("\n")
    .filter((line) => line.trim())
    .map((line) => paragraph(line));
}

/** The page's own rules use no class, so that a tag can have any name. */
export function addTags(element: Element, tags: string[]): void {
  element.classList.add(...tags.map((tag) => tag.trim().replace(/\s+/g, "-")).filter(Boolean));
}
