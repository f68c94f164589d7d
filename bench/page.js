// Usage: node page.js PAGE.html; prints how long an exported page takes to show its first line, and
// to answer a reply. An empty page is opened in the same rounds, for comparison.
const { execSync } = require("node:child_process");
const { writeFileSync } = require("node:fs");
const { pathToFileURL } = require("node:url");
const { chromium } = require(`${process.cwd()}/../web/node_modules/playwright-core`);

const ROUNDS = 7;
const TURNS = 40;

function median(values) {
  return values.sort((a, b) => a - b)[values.length >> 1];
}

// Notes the first frame that has a line in it.
function watchForLine() {
  window.shown = new Promise((done) => {
    const look = () =>
      requestAnimationFrame(
        document.querySelector("[role=log] > *") ? () => done(performance.now()) : look,
      );

    look();
  });
}

function timeReplies(turns) {
  return Array.from({ length: turns }, (_, turn) => {
    const options = document.querySelectorAll("[data-option]");
    const start = performance.now();

    options[turn % options.length]?.click();
    return performance.now() - start;
  });
}

// Each time with nothing cached or stored.
async function measure(browser, file, slowdown) {
  const page = await browser.newPage();

  await (
    await page.context().newCDPSession(page)
  ).send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.addInitScript(watchForLine);
  await page.goto(`${pathToFileURL(file)}?seed=1`);

  const times = {
    line: await page.evaluate(() => window.shown),
    reply: median(await page.evaluate(timeReplies, TURNS)),
  };

  await page.close();
  return times;
}

async function main() {
  const browser = await chromium.launch({
    executablePath: execSync("command -v chromium").toString().trim(),
  });

  writeFileSync("empty.html", "<div role=log><p>A line.</p></div>");
  for (const slowdown of [1, 4]) {
    const rounds = [];

    while (rounds.length < ROUNDS) {
      rounds.push([
        await measure(browser, process.argv[2], slowdown),
        await measure(browser, "empty.html", slowdown),
      ]);
    }

    const [line, empty, reply] = [
      ([page]) => page.line,
      ([, bare]) => bare.line,
      ([page]) => page.reply,
    ].map((pick) => median(rounds.map(pick)));

    console.log(
      `  CPU slowed ${slowdown}x: first line ${line.toFixed(0)} ms, ${(line / empty).toFixed(1)}x an empty page's ${empty.toFixed(0)} ms; a reply ${reply.toFixed(0)} ms`,
    );
  }
  await browser.close();
}

main();
