// A study as a page, with scripted participants.
import assert from "node:assert/strict";
import { renameSync } from "node:fs";
import { assertAccessible, choose, lines, pageTest, PHONE, visit } from "./harness.js";

const STUDY = `title: At the stall
story: lamps.yaml
design: within
consent: Will you take part?
debrief: We compared two tempers.
conditions:
  zesty: {npcs: {Marta: calm.yaml}}
  quaint: {model: classic, vars: {gold: 7}}
questions:
  age: {ask: "Your age?", scale: [18, 120], once: before}
  alive: {ask: She seemed alive., scale: [1, 7], low: "No", high: "Yes"}
  best: {ask: "Which was better?", options: [The first, The second], once: after}
  remarks: {ask: "Anything else?", text: true, once: after}
`;

function exportStudy(desk) {
  desk.emobet("new", "lamps");
  desk.write("calm.yaml", "personality: {neuroticism: -1}\n");
  desk.write("stall.yaml", STUDY);
  return desk.export("stall.yaml");
}

async function send(page, act = null) {
  await act?.();
  await page.click("#go-on");
}

async function assertBlind(page) {
  const before = await page.innerHTML("main");

  for (const key of "uwims") await page.keyboard.press(key);
  assert.equal(await page.innerHTML("main"), before);
  assert.equal(await page.isVisible("#sheet"), false);
  assert.doesNotMatch(
    before + (await page.innerHTML("#bar")),
    /zesty|quaint|classic|calm|cross|thinks|Undo|feeling/i,
  );
}

pageTest(
  "a participant goes through it, across a reload, and --merge takes their log",
  async (desk) => {
    const page = await desk.open(exportStudy(desk), PHONE);

    await send(page, () => page.fill("#answer", "seven"));
    assert.match(await page.textContent("#refusal"), /Give a number/);
    await send(page, () => page.fill("#answer", "7"));
    await assertAccessible(page);
    await choose(page, 1);
    await send(page, () => page.fill("#answer", "12"));
    assert.match(await page.textContent("#refusal"), /18\.\.120/);
    await send(page, () => page.fill("#answer", "30"));
    for (const rating of [2, 6]) {
      await choose(page, 1);
      await assertBlind(page);

      const shown = await lines(page);

      await page.reload();
      await page.locator("[data-option]").first().waitFor();
      assert.deepEqual(await lines(page), shown);
      await choose(page, 4);
      await assertBlind(page);
      await send(page);
      await send(page);
      assert.match(await page.textContent("#refusal"), /Please answer/);
      await assertAccessible(page);
      await send(page, () => page.check(`[value="${rating}"]`));
      if (rating === 2) await send(page);
    }
    await send(page, () => page.getByText("The second").click());
    await send(page, () => page.fill("#answer", '=1+1, "so"\n<b>ü'));
    await assertAccessible(page);

    const { y, height } = await page.locator("#save").boundingBox();

    assert.ok(y + height < PHONE.viewport.height);

    const name = await desk.download(page, () => page.click("#save"));

    assert.equal(await page.inputValue("#log"), desk.read(name));
    desk.write(`logs/${name}`, "");
    renameSync(desk.path(name), desk.path(`logs/${name}`));
    desk.emobet("study", "stall.yaml", "--merge", "logs");
    assert.match(
      desk.read("logs/participants.csv"),
      new RegExp(`participant-007.jsonl,7,finished,.*,${await page.textContent("#code")}`),
    );
    assert.match(desk.read("logs/answers.csv"), /remarks,,"'=1\+1, ""so""\n<b>ü"/);
    assert.match(desk.read("logs/scores.csv"), /7,1,\w+,alive,2\s+7,2,\w+,alive,6/);
  },
);

pageTest(
  "the page and the terminal give a participant the same conditions and seed",
  async (desk) => {
    const address = exportStudy(desk);
    const page = await desk.open(address);

    for (const number of [1, 2, 3, 4]) {
      await visit(page, `${address}?participant=${number}`);
      await choose(page, 1);
      await page.click("#withdraw");
      await page.click("#leave");
      assert.match(await page.textContent("main"), /You have withdrawn.*two tempers/s);
      assert.equal(await page.locator("#code").count(), 0);
      desk.emobetTyping(
        "2\n",
        "study",
        "stall.yaml",
        "--plain",
        "--participant",
        String(number),
        "--logs",
        "logs",
      );

      const heading = (log) => ({
        ...JSON.parse(log.split("\n")[0]),
        started: null,
      });

      assert.deepEqual(
        heading(await page.inputValue("#log")),
        heading(desk.read(`logs/participant-00${number}.jsonl`)),
      );
    }
  },
);

pageTest("nothing is kept of someone who declines, and a drawn number lasts", async (desk) => {
  const address = exportStudy(desk);
  const page = await desk.open(`${address}?participant=3`);

  await choose(page, 2);
  assert.match(await page.textContent("main"), /have not taken part/);
  assert.equal(await page.evaluate(() => localStorage.length), 0);
  await visit(page, `${address}?participant=random`);
  await choose(page, 1);
  await visit(page);
  assert.deepEqual(await lines(page), ["Your age?"]);
});

pageTest("a log that cannot be read is handed over, and not overwritten", async (desk) => {
  const page = await desk.open(`${exportStudy(desk)}?participant=3`);

  await choose(page, 1);
  await page.evaluate(() => localStorage.setItem(localStorage.key(0), "{}\n"));
  await visit(page);
  assert.equal(await page.inputValue("#log"), "{}\n");
  assert.equal(await page.evaluate(() => localStorage.getItem(localStorage.key(0))), "{}\n");
});

pageTest("an older tab takes up the log of a newer one", async (desk) => {
  const address = `${exportStudy(desk)}?participant=3#top`;
  const stale = await desk.open(address);
  const page = await stale.context().newPage();

  await visit(page, address);
  await choose(page, 1);
  await send(page, () => page.fill("#answer", "30"));
  await page.close();
  await stale.waitForFunction(() => localStorage.getItem(localStorage.key(0))?.includes('"30"'));
  await choose(stale, 1);
  assert.equal((await lines(stale)).at(-1), "Marta: Lamps, five coins each.");
});

pageTest("the next person at the same browser gets a sitting of their own", async (desk) => {
  const address = exportStudy(desk);
  const page = await desk.open(`${address}?participant=random`);

  await choose(page, 1);
  await page.click("#withdraw");
  await page.click("#leave");
  await desk.download(page, () => page.click("#save"));
  await visit(page, `${address}?participant=random`);
  await choose(page, 1);
  await page.goto(`${address}?participant=random#participant=22`);
  await page.getByText("Will you take part?").waitFor();
});
