import { byId, fill, make, paragraph } from "./dom";
import { Engine } from "./engine";
import { sheet, type StoryData, type StudyData } from "./page";
import { StoryPage } from "./story";
import { StudyPage } from "./study";

/** In English, since the story's own words may be what could not be read. */
function showFailure(error: unknown): void {
  fill(
    byId("notice"),
    make(
      "div",
      { lang: "en" },
      paragraph("This story cannot go on. It needs Chrome 103, Firefox 113, Safari 16.4 or later."),
      paragraph(String(error)),
    ),
  );
}

async function main(): Promise<void> {
  const data = JSON.parse(byId("data").textContent) as StoryData | StudyData;

  document.head.append(make("style", {}, data.style));
  new ResizeObserver(() => {
    document.documentElement.style.setProperty("--bar", `${String(byId("bar").offsetHeight)}px`);
  }).observe(byId("bar"));
  // The page puts the reader at the latest turn itself.
  history.scrollRestoration = "manual";
  sheet().addEventListener("click", (event) => {
    if (event.target === sheet()) sheet().close();
  });

  const engine = await Engine.load(byId("engine").textContent, data.files);

  ("plan" in data ? new StudyPage(engine, data) : new StoryPage(engine, data)).open();
}

addEventListener("error", (event) => showFailure(event.error ?? event.message));
main().catch(showFailure);
