// What a writer puts in the page: text, tags, a style sheet and translations.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import {
  assertAccessible,
  choose,
  DESKTOP,
  lines,
  pageTest,
  PHONE,
  pickFromMenu,
  visit,
} from "./harness.js";

const MARKUP = `</script></title></style><!--<script>window.ran=1</script><img src=x onerror='window.ran=1'> &amp; "@STAMP@" %s $& <!--story-->`;

pageTest("a story's text stays text everywhere", async (desk) => {
  const text = JSON.stringify(MARKUP);
  const name = "<img src=x onerror=ran=1>";

  desk.write("style.css", `/* ${MARKUP} */ h1 { color: rgb(1, 2, 3) }`);

  const story = `title: ${text}
about: ${text}
cast: {Ida: {name: ${JSON.stringify(name)}}}
events: {slight: {desirability: -0.8, praiseworthiness: -0.8, about: ${text}}}
scenes:
  a:
  - Ida: ${text}
    tags: ['"><b>', two words]
  - choice:
    - option: ${text}
      then: [event: slight, Ida: Oh.]
  - choice: [You: Bye.]
`;
  const page = await desk.open(desk.exportStory(story, "--style", "style.css"), PHONE);

  assert.equal(await page.title(), MARKUP);
  assert.deepEqual(await lines(page, "#cover > *, [data-option]"), [MARKUP, MARKUP, MARKUP]);
  assert.deepEqual(await lines(page), [`${name}: ${MARKUP}`]);
  assert.equal(await page.getAttribute("[role=log] > *", "class"), '"><b> two-words');
  await choose(page, 1);
  for (const key of ["w", "i", "m", "w", "i"]) {
    await page.keyboard.press(key);
    assert.equal(await page.locator("img, body script:not(body > *)").count(), 0);
    await page.keyboard.press("Escape");
  }
  assert.equal(await page.evaluate(() => window.ran), undefined);
  assert.equal(
    await page.evaluate(() => getComputedStyle(document.querySelector("h1")).color),
    "rgb(1, 2, 3)",
  );
  await assertAccessible(page);
});

pageTest(
  "tags are classes, also after a reload, and a plain rule of the writer's wins",
  async (desk) => {
    desk.write("style.css", ".afraid { color: rgb(9, 8, 7) } :root { --paper: rgb(250, 250, 0) }");

    const story =
      "scenes:\n  a:\n  - choice:\n    - option: Run\n      tags: [afraid]\n  - choice: [You: Stop.]\n";
    const page = await desk.open(desk.exportStory(story, "--style", "style.css"));
    const style = (selector, key) =>
      page.locator(selector).evaluate((element, key) => getComputedStyle(element)[key], key);

    assert.equal(await style("button.afraid", "color"), "rgb(9, 8, 7)");
    assert.equal(await style("body", "backgroundColor"), "rgb(250, 250, 0)");
    await choose(page, 1);
    await visit(page);
    assert.equal(await style("[role=log] > .afraid", "color"), "rgb(9, 8, 7)");
  },
);

pageTest(
  "files in other folders and encodings are in the page, and no path of this machine is",
  async (desk) => {
    desk.write("people/zoë.yaml", Buffer.from("name: Zo\xeb\r\n", "latin1"));
    desk.write(
      "tale/more.yaml",
      Buffer.from("\ufeffscenes:\r\n  b:\r\n  - Z: Ça va 🙂\r\n", "utf16le"),
    );
    desk.write(
      "tale/the tale.yaml",
      "include: more.yaml\ncast: {Z: ../people/zoë.yaml}\nscenes:\n  a: [goto: b]\n",
    );

    const page = await desk.open(desk.export(desk.path("tale/the tale.yaml")));

    assert.equal((await lines(page))[0], "Zoë: Ça va 🙂");
    assert.ok(!desk.read("page.html").includes(desk.folder));
  },
);

pageTest(
  "the language is the browser's, and changing it keeps the game and its undo, even after a reload",
  async (desk) => {
    const address = desk.export("last-ferry");
    const english = await desk.open(`${address}?seed=1`);
    const page = await desk.open(`${address}?seed=1`, {
      ...PHONE,
      locale: "de-AT",
    });

    assert.equal(await page.title(), "Die letzte Fähre");
    assert.equal(await page.getAttribute("html", "lang"), "de");
    assert.equal(await page.textContent("#menu"), "Menü");
    await assertAccessible(page);
    await choose(page, 1, 1);
    await choose(english, 1);
    await visit(page);
    await pickFromMenu(page, "[value=en]");
    await page.click("#undo");
    assert.deepEqual(await lines(page), await lines(english));
    await visit(page);
    assert.equal(await page.title(), "The Last Ferry");
    await visit(page, `${address}?lang=de`);
    assert.equal(await page.title(), "Die letzte Fähre");
  },
);

pageTest("a story that reads from right to left is set so, line by line", async (desk) => {
  const story =
    "title: بائعة المصابيح\ncast: {Marta: {}}\nscenes:\n  a:\n  - Marta: OK، المصباح بخمسة دراهم.\n  - Not translated.\n  - choice: [You: شكرًا لك.]\n";

  for (const device of [PHONE, DESKTOP]) {
    const page = await desk.open(desk.exportStory(story), device);
    const middle = device.viewport.width / 2;

    assert.equal(await page.getAttribute("html", "dir"), "rtl");
    assert.deepEqual(
      await page.locator("[role=log] > *").evaluateAll((all) => all.map((line) => line.dir)),
      ["rtl", "ltr"],
    );
    assert.ok((await page.locator("[data-option] > span").boundingBox()).x > middle);
    assert.ok((await page.locator("#menu").boundingBox()).x < middle);
    await assertAccessible(page);
  }
});

pageTest("the page has the licences, and every phrase that its script asks for", async (desk) => {
  const page = await desk.open(desk.export("believability"));
  const { languages } = JSON.parse(await page.textContent("#data"));
  const folder = `${process.env.EMOBET_DATA}/web`;
  const script = readdirSync(folder)
    .filter((name) => name.endsWith(".ts"))
    .map((name) => readFileSync(`${folder}/${name}`, "utf8"))
    .join();
  const ids = [...script.matchAll(/say\("(\w+)"|"((?:page|key)_\w+)"/g)].map(
    (match) => match[1] ?? match[2],
  );

  assert.ok(ids.length > 40);
  assert.deepEqual(
    ids.filter((id) => !(id in languages[0].words)),
    [],
  );
  assert.ok(
    (await page.textContent("#notices")).includes(readFileSync(`${folder}/../NOTICES`, "utf8")),
  );
});
