// The page against the terminal: the same games, and saves that move between the two.
import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { choose, dice, lines, pageTest, pickFromMenu, visit } from "./harness.js";

const SAID = "[data-kind=speech], [data-kind=narration]";

/** What `emobet play --json` says, as the page sets it out. */
function saidInTerminal(desk, ...args) {
  const events = desk
    .emobet("play", "--json", ...args)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

  return events
    .filter(({ event }) => event === "line")
    .map(({ name, who, direction, text }) => {
      const lead = [name ?? who, direction && `(${direction})`].filter(Boolean).join(" ");

      return lead ? `${lead}${who ? ":" : ""} ${text}` : text;
    });
}

/** Clicks inside the page, which is much quicker. Returns the moves, as --choose takes them. */
function playAtRandom(page, seed, most) {
  const roll = dice(seed);

  return page.evaluate(
    (rolls) => {
      const moves = [];

      for (const roll of rolls) {
        const options = document.querySelectorAll("[data-option]");
        const field = document.getElementById("answer");

        if (field) {
          moves.push(`=${(field.value = String(roll % 9))}`);
          field.form.querySelector("button").click();
        } else if (options.length > 0) {
          moves.push(1 + (roll % options.length));
          options[roll % options.length].click();
        }
      }
      return moves.join();
    },
    Array.from({ length: most }, () => roll(1000)),
  );
}

for (const story of [
  "rhubarb-train",
  "last-ferry",
  "night-watch",
  "unredeemed",
  "rescue",
  "two-tempers",
]) {
  pageTest(`${story} plays as in the terminal, and saves the same bytes`, async (desk) => {
    const address = desk.export(story, "--view", "bench");
    const page = await desk.open(address);

    for (const seed of ["1", "2", "18446744073709551615"]) {
      await visit(page, `${address}?seed=${seed}`);

      const moves = await playAtRandom(page, seed.length + Number(seed[0]), 120);
      const expected = saidInTerminal(
        desk,
        story,
        "--seed",
        seed,
        "--choose",
        moves,
        "--save",
        `${seed}.json`,
      );
      const saved = JSON.parse(
        desk.read(await desk.download(page, () => page.keyboard.press("s"))),
      );
      const wanted = JSON.parse(desk.read(`${seed}.json`));

      assert.deepEqual(await lines(page, SAID), expected);
      // Every mood and memory, to the last digit.
      for (const key of Object.keys(wanted).filter((key) => !["clock", "screen"].includes(key))) {
        assert.deepEqual(saved[key], wanted[key], key);
      }
    }
  });
}

pageTest(
  "a save moves from the page to the terminal and back, with its transcript",
  async (desk) => {
    const address = desk.export("rhubarb-train");
    const page = await desk.open(`${address}?seed=5`);
    const whole = saidInTerminal(desk, "rhubarb-train", "--seed", "5", "--choose", "1,1,1,2,1,1");

    await choose(page, 1, 1);

    const name = await desk.download(page, () => pickFromMenu(page, "#save"));

    desk.emobet(
      "play",
      "--load",
      name,
      "--plain",
      "--view",
      "player",
      "--choose",
      "1,2",
      "--save",
      "back.json",
    );

    const other = await desk.open(address);

    await desk.upload(other, "back.json");
    await other.getByText(whole[0]).waitFor();
    await other.waitForFunction(() => document.querySelector("[data-who=You]"));
    await choose(other, 1, 1);
    assert.deepEqual(await lines(other, SAID), whole);
  },
);

pageTest("a save of release 1 opens in the page", async (desk) => {
  const fixture = `${process.env.EMOBET_DATA}/tests/fixtures/save-1`;
  const page = await desk.open(desk.export(`${fixture}/story.yaml`));
  const expected = saidInTerminal(
    desk,
    `${fixture}/story.yaml`,
    "--load",
    `${fixture}/game.json`,
    "--choose",
    "1",
  );

  await page.evaluate(() => (document.querySelector("#replies > *").dataset.old = ""));
  await desk.upload(page, `${fixture}/game.json`);
  await page.locator("[data-old]").waitFor({ state: "detached" });
  assert.deepEqual(await lines(page, "#notice p"), ["The saved game is loaded."]);
  await choose(page, 1);
  assert.deepEqual((await lines(page, SAID)).slice(-expected.length), expected);
});

pageTest("The Rhubarb Train's page is at most 700 KB", async (desk) => {
  desk.export("rhubarb-train");
  assert.ok(statSync(desk.path("page.html")).size <= 700_000);
});
