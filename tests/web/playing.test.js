// What a player does on the page.
import assert from "node:assert/strict";
import { createServer } from "node:http";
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

function starter(desk, ...options) {
  desk.emobet("new", "lamps");
  return desk.export("lamps.yaml", ...options);
}

const INSULTED = [
  "You: These lamps are junk.",
  "Marta is cross with you, because you were insulting.",
  "Marta: Buy or go.",
];

const ASKING = `vars: {hero: Robin, n: 2}
scenes:
  a:
  - Who are you?
  - ask: hero
  - ask: n
  - "{hero} has {n}."
`;

for (const [size, device] of Object.entries({
  phone: PHONE,
  desktop: DESKTOP,
})) {
  for (const colorScheme of ["light", "dark"]) {
    pageTest(
      `a new story is played to its end on a ${colorScheme} ${size}, and each screen is accessible`,
      async (desk) => {
        const page = await desk.open(starter(desk), { ...device, colorScheme });
        const press = (selector) => (device.hasTouch ? page.tap(selector) : page.click(selector));

        await press('[data-option="1"]');
        await assertAccessible(page);
        await pickFromMenu(page, "[value=bench]");
        for (const tool of ["#why", "#people", "#menu"]) {
          await press(tool);
          await assertAccessible(page);
          await press("#sheet header button");
        }
        await press('[data-option="4"]');
        assert.deepEqual(await lines(page, "[data-kind=ending], [data-kind=count]"), [
          "The end: In the dark",
          "You have found 1 of 2 endings.",
        ]);
        await assertAccessible(page);
        await press("#again");
        await press('[data-option="3"]');
        await visit(page);
        assert.deepEqual(await lines(page, "[data-kind=count]"), [
          "You have found 2 of 2 endings.",
        ]);
      },
    );
  }
}

pageTest("the keys reply, undo, explain and change the view", async (desk) => {
  const page = await desk.open(starter(desk));
  const opening = await lines(page);

  await page.keyboard.press("1");
  assert.deepEqual((await lines(page)).slice(2), INSULTED);
  assert.match(await page.textContent("#cast"), /Marta furious · cool towards you/);
  await page.keyboard.press("w");
  assert.match(await page.textContent("#why-answer"), /Buy or go\.Marta seems furious\./);
  await page.keyboard.press("1");
  await page.click("#why-earlier");
  assert.match(await page.textContent("#why-answer"), /junk\.You chose this\./);
  await page.keyboard.press("Escape");
  await page.keyboard.press("m");
  assert.match((await lines(page))[3], /^Marta feels anger/);
  assert.match(await page.textContent("#cast"), /Pleasure−0\.\d\d/);
  await page.keyboard.press("m");
  assert.deepEqual((await lines(page)).slice(2), [INSULTED[0], INSULTED[2]]);
  assert.equal(await page.textContent("#cast"), "");
  await page.keyboard.press("u");
  assert.deepEqual(await lines(page), opening);
  assert.equal(await page.getAttribute("#undo", "aria-disabled"), "true");
});

pageTest(
  "after a reply only the new lines are announced, and Tab is at the first reply",
  async (desk) => {
    const page = await desk.open(starter(desk));
    const first = await page.locator("[role=log] > *").first().elementHandle();

    await page.focus('[data-option="2"]');
    await page.keyboard.press("Enter");
    assert.equal(await page.getAttribute("[role=log]", "aria-live"), "polite");
    assert.ok(await first.evaluate((line) => line.isConnected));
    await page.keyboard.press("Tab");
    assert.equal(await page.getAttribute(":focus", "data-option"), "1");
    await page.keyboard.press("m");
    assert.equal(await page.getAttribute("[role=log]", "aria-live"), "off");
  },
);

pageTest(
  "a long turn is shown from its first line, and a tool does not move the page",
  async (desk) => {
    const long = "      - A long line of the story that takes some room.\n".repeat(40);
    const page = await desk.open(
      desk.exportStory(`scenes:\n  a:\n  - choice:\n    - You: Go.\n      then:\n${long}`),
      PHONE,
    );

    await choose(page, 1);

    const place = await page.locator("[data-who=You]").boundingBox();

    assert.ok(place.y > 44 && place.y < 100, String(place.y));
    await page.tap("#why");
    await page.keyboard.press("Escape");
    assert.deepEqual(await page.locator("[data-who=You]").boundingBox(), place);
  },
);

pageTest("ask takes a text and a number, and says why it refuses one", async (desk) => {
  const page = await desk.open(desk.exportStory(ASKING));
  const type = async (text) => {
    await page.fill("#answer", "");
    await page.type("#answer", text);
    await page.keyboard.press("Enter");
  };

  await page.keyboard.type("Sam");
  assert.equal(await page.inputValue("#answer"), "Sam");
  await type("x".repeat(128));
  assert.match(await page.textContent("#refusal"), /shorter/);
  await assertAccessible(page);
  await type("Zoe\u0308 <b>1 um");
  await type("many");
  assert.match(await page.textContent("#refusal"), /Type a number/);
  await type("");
  assert.deepEqual(await lines(page, "[data-kind=narration]"), [
    "Who are you?",
    "Zoë <b>1 um has 2.",
  ]);
});

pageTest(
  "the game saves itself, a seed's link has a game of its own, and a restart can be taken back",
  async (desk) => {
    const address = starter(desk);
    const page = await desk.open(address);

    await choose(page, 1);

    const played = await lines(page);

    await visit(page, `${address}?seed=3`);
    assert.equal((await lines(page)).length, 2);
    await choose(page, 2);
    await visit(page, address);
    assert.deepEqual(await lines(page), played);
    await pickFromMenu(page, "#restart");
    assert.equal((await lines(page)).length, 2);
    await page.click("#go-back");
    await visit(page);
    assert.deepEqual(await lines(page), played);
    await visit(page, `${address}?seed=-1`);
    assert.match(await page.textContent("#notice"), /seed/);
  },
);

const storages = {
  refused: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("no", "SecurityError");
      },
    }),
  full: () => {
    for (let size = 1 << 22; size >= 256; ) {
      try {
        localStorage.setItem(`filler ${localStorage.length}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  },
};

for (const [state, prepare] of Object.entries(storages)) {
  pageTest(`it plays where storage is ${state}, says so, and saves to a file`, async (desk) => {
    const page = await desk.open(starter(desk), PHONE, prepare);

    await choose(page, 1);
    assert.equal((await lines(page)).at(-1), INSULTED[2]);
    assert.match(await page.textContent("#storage"), /not keeping your game/);
    await assertAccessible(page);

    const name = await desk.download(page, () => page.click("#storage button"));

    assert.match(desk.emobet("play", "--load", name, "--plain", "--choose", "4"), /Junk, you said/);
  });
}

pageTest(
  "a file that is no save changes nothing, and a damaged autosave is offered as a file",
  async (desk) => {
    const page = await desk.open(starter(desk));

    await choose(page, 1);
    await desk.upload(page, "lamps.yaml");
    await page.getByText("cannot be loaded").waitFor();
    assert.equal((await lines(page)).at(-1), INSULTED[2]);
    await page.evaluate(() => localStorage.setItem("emobet/lamps/The Lamp Seller/save", "{broken"));
    await visit(page);
    await visit(page);
    assert.equal(
      desk.read(await desk.download(page, () => page.getByText("keep the old save").click())),
      "{broken",
    );
  },
);

pageTest("an autosave follows an edit of the story, and says what that cost", async (desk) => {
  const page = await desk.open(starter(desk));

  await choose(page, 1);
  desk.write("lamps.yaml", desk.read("lamps.yaml").replaceAll("Marta", "Greta"));
  await visit(page, desk.export("lamps.yaml"));
  assert.match(await page.textContent("#notice"), /story has changed.*Marta/);
  assert.equal((await lines(page)).at(-1), INSULTED[2]);
});

pageTest("a fault in the story is told, and can be undone", async (desk) => {
  const page = await desk.open(
    desk.exportStory(
      "scenes:\n  a:\n  - choice: [You: Go.]\n  - call: b\n  b:\n  - Down.\n  - call: b\n    if: chance(1)\n",
    ),
  );

  await choose(page, 1);
  assert.match((await lines(page, "[data-kind=problem]"))[0], /gone wrong/);
  await page.keyboard.press("s");
  assert.match(await page.textContent("#notice"), /cannot be saved/);
  await page.click("#undo");
  assert.deepEqual(await lines(page, "[data-option]"), ["Go."]);
});

pageTest(
  "it plays from a static host, in a frame that has no storage, and asks for nothing more",
  async (desk) => {
    const asked = [];
    const server = createServer((request, response) => {
      const frame =
        '<link rel=icon href=data:,><iframe sandbox="allow-scripts" src="game" width=900 height=700></iframe><p id=replies><b>.</b>';

      asked.push(request.url);
      response.setHeader("Content-Type", "text/html");
      response.end(request.url === "/game" ? desk.read("page.html") : frame);
    });

    desk.exportStory(ASKING);
    await new Promise((ready) => server.listen(0, "127.0.0.1", ready));
    try {
      const frame = (await desk.open(`http://127.0.0.1:${server.address().port}/`)).frameLocator(
        "iframe",
      );

      await frame.locator("#answer").fill("Kim");
      await frame.locator("#answer").press("Enter");
      await frame.getByText("go on").click();
      await frame.getByText("Kim has 2.").waitFor();
      assert.deepEqual(asked, ["/", "/game"]);
    } finally {
      server.closeAllConnections();
      server.close();
    }
  },
);

pageTest("an older tab offers the game that it would overwrite", async (desk) => {
  const stale = await desk.open(starter(desk));
  const page = await stale.context().newPage();

  await visit(page, stale.url());
  await choose(page, 1);
  await stale.waitForFunction(() => localStorage.getItem("emobet/lamps/The Lamp Seller/save"));
  await choose(stale, 2);
  await stale.click("#go-back");
  assert.deepEqual(await lines(stale), await lines(page));
});

pageTest("a number that has no end can be asked for", async (desk) => {
  const story =
    "vars: {x: 0}\ncast: {Ida: {}}\nevents: {e: {}}\nscenes:\n  a: [set: x = since(e), ask: x, '{x}']\n";
  const page = await desk.open(desk.exportStory(story));

  await page.fill("#answer", "3");
  await page.keyboard.press("Enter");
  assert.deepEqual(await lines(page, "[data-kind=narration]"), ["3"]);
});

pageTest("a load offers back the game that it replaces", async (desk) => {
  const page = await desk.open(starter(desk));
  const name = await desk.download(page, () => page.keyboard.press("s"));

  await choose(page, 1);
  await desk.upload(page, name);
  await page.click("#go-back");
  assert.equal((await lines(page)).at(-1), INSULTED[2]);
});

pageTest("with text of twice the size, the bar hides nothing of a turn", async (desk) => {
  desk.write("large.css", ":root { font-size: 225% }");

  const page = await desk.open(desk.export("rhubarb-train", "--style", "large.css"), PHONE);

  await choose(page, 1);

  const bar = await page.locator("#bar").boundingBox();

  assert.ok(bar.height < 100);
  assert.ok((await page.locator("[data-who=You]").first().boundingBox()).y >= bar.height);
  await assertAccessible(page);
});
