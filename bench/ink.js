// Usage: node ink.js LADDER.ink. Plays it at random with inkjs, and prints the CPU nanoseconds of
// a turn: the best of a few rounds, without compiling or warming up.
const fs = require("fs");
const { Compiler } = require("inkjs/full");

const story = new Compiler(fs.readFileSync(process.argv[2], "utf8")).Compile();

function play() {
  let turns = 0;
  for (story.ResetState(); ; turns++) {
    while (story.canContinue) story.Continue();
    if (story.currentChoices.length === 0) return turns;
    story.ChooseChoiceIndex(Math.floor(Math.random() * story.currentChoices.length));
  }
}

function round() {
  const start = process.cpuUsage();
  let turns = 0;
  while (turns < 10000) turns += play();
  const { user, system } = process.cpuUsage(start);
  return ((user + system) * 1000) / turns;
}

console.log(Math.min(round(), round(), round()).toFixed(0));
