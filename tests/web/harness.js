// Exports stories with the real program, and opens them in Chromium from file://.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const PHONE = {
  viewport: { width: 360, height: 640 },
  hasTouch: true,
  isMobile: true,
};
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

const executablePath =
  process.env.CHROMIUM ??
  execFileSync("sh", ["-c", "command -v chromium"], {
    encoding: "utf8",
  }).trim();
let browser;

before(async () => {
  browser = await chromium.launch({
    executablePath,
    args: ["--disable-gpu", "--disable-quic"],
  });
});
after(() => browser.close());

/** A folder and a browser for one test. */
class Desk {
  folder = mkdtempSync(join(tmpdir(), "emobet-web-"));
  contexts = [];
  /** Errors in a page, and requests for anything but the page. A test must leave none. */
  troubles = [];

  write(name, content) {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), content);
  }

  path(name) {
    return resolve(this.folder, name);
  }

  read(name) {
    return readFileSync(this.path(name), "utf8");
  }

  emobet(...args) {
    return this.emobetTyping("", ...args);
  }

  emobetTyping(input, ...args) {
    const env = { ...process.env, XDG_STATE_HOME: this.path("state") };

    return execFileSync(process.env.EMOBET, args, {
      cwd: this.folder,
      env,
      input,
      encoding: "utf8",
      stdio: "pipe",
    });
  }

  /** Returns the page's address. */
  export(dialog, ...options) {
    this.emobet("export", dialog, "--output", "page.html", ...options);
    return pathToFileURL(this.path("page.html")).href;
  }

  exportStory(yaml, ...options) {
    this.write("story.yaml", yaml);
    return this.export("story.yaml", ...options);
  }

  /** In a browser with nothing stored. `prepare` runs in the page before its own scripts. */
  async open(address, settings = DESKTOP, prepare = null) {
    const context = await browser.newContext({
      reducedMotion: "reduce",
      locale: "en-GB",
      ...settings,
    });
    const page = await context.newPage();

    this.contexts.push(context);
    page.setDefaultTimeout(15_000);
    page.on("pageerror", (error) => this.troubles.push(String(error)));
    page.on("request", (request) => {
      if (!request.isNavigationRequest() && !/^(data|blob):/.test(request.url()))
        this.troubles.push(request.url());
    });
    if (prepare) await page.addInitScript(prepare);
    await visit(page, address);
    return page;
  }

  /** Returns the name of the file that `act` has the browser save. */
  async download(page, act) {
    const [file] = await Promise.all([page.waitForEvent("download"), act()]);

    await file.saveAs(this.path(file.suggestedFilename()));
    return file.suggestedFilename();
  }

  async upload(page, name) {
    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      pickFromMenu(page, "#load"),
    ]);

    await chooser.setFiles(this.path(name));
  }
}

export function pageTest(name, body) {
  test(name, async () => {
    const desk = new Desk();

    try {
      await body(desk);
      assert.deepEqual(desk.troubles, []);
    } finally {
      await Promise.all(desk.contexts.map((context) => context.close()));
      rmSync(desk.folder, { recursive: true });
    }
  });
}

export async function visit(page, address = page.url()) {
  await page.goto(address);
  await page.locator("#replies > *").first().waitFor();
}

export async function choose(page, ...options) {
  for (const option of options) await page.click(`[data-option="${option}"]`);
}

export async function pickFromMenu(page, selector) {
  await page.click("#menu");
  await page.click(selector);
  if (await page.isVisible("#sheet")) await page.keyboard.press("Escape");
}

export function lines(page, selector = "[role=log] > *") {
  return page.locator(selector).allTextContents();
}

/** Checks what is shown now against WCAG 2.2 AA, and that nothing sticks out sideways. */
export async function assertAccessible(page) {
  await page.evaluate(axe.source);

  const { violations } = await page.evaluate(() =>
    window.axe.run({ rules: { "target-size": { enabled: true } } }),
  );

  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
  assert.equal(
    await page.evaluate(() => document.documentElement.scrollWidth),
    page.viewportSize().width,
  );
}

/** A seeded stream of whole numbers below `bound`. */
export function dice(seed) {
  let state = seed + 1;

  return (bound) => {
    state = (state * 48271) % 2147483647;
    return (state >> 4) % bound;
  };
}
