// Usage: node guards.js COUNT. As guards.c, for mistreevous: the same tree and events, with three
// fading numbers in place of a mind. It has no selector that looks again, so guards do that.
"use strict";
const { BehaviourTree, State } = require("mistreevous");

const TREE = `root { selector {
  sequence {
    condition [IsAfraid]
    action [Do, "cry_out", 0.02] action [Do, "flee", 0.2] action [Do, "hide", 0.3]
  }
  sequence until(IsAfraid) {
    condition [IsHostile]
    action [Do, "draw_sword", 0.02]
    selector {
      sequence { condition [IsWithin, 2] action [Do, "strike", 0.05] }
      action [Do, "chase", 0.2]
    }
  }
  sequence while(MayFollow) {
    condition [IsFriendly]
    action [Do, "wave", 0.02] action [Do, "follow", 0.3]
  }
  sequence until(IsMoved) {
    action [Do, "walk_north", 0.2] action [Do, "look_about", 0.05]
    action [Do, "walk_south", 0.2] action [Do, "look_about", 0.05]
  }
} }`;
const ROUNDS = 3, TICKS = 100, MINUTES = 0.1 / 60, FADING = 2 ** (-MINUTES / 10);
let now = 0;

class Guard {
  constructor(distance) {
    Object.assign(this, { distance, anger: 0, fear: 0, liking: 0, action: "", until: 0 });
  }
  IsAfraid() { return this.fear > 0.3; }
  IsHostile() { return this.anger > 0.1; }
  IsFriendly() { return this.liking > 0.05; }
  IsWithin(distance) { return this.distance < distance; }
  MayFollow() { return !this.IsAfraid() && !this.IsHostile() && this.IsWithin(15); }
  IsMoved() { return this.IsAfraid() || this.IsHostile() || (this.IsFriendly() && this.MayFollow()); }
  Do(action, takes) {
    if (this.action !== action) Object.assign(this, { action, until: now + takes });
    if (now < this.until) return State.RUNNING;
    this.action = "";
    return State.SUCCEEDED;
  }
}

const guards = Array.from({ length: Number(process.argv[2]) }, (_, i) => new Guard(Math.floor(i / 10) % 20));
const trees = guards.map((guard) => new BehaviourTree(TREE, guard));
let best = Infinity;

for (let round = 0; round < ROUNDS; round++) {
  const start = process.cpuUsage();

  for (let tick = 0; tick < TICKS; tick++) {
    for (let i = tick * 10; i + 2 < guards.length; i += TICKS * 10) {
      guards[i].anger = guards[i + 1].fear = 0.7;
      guards[i + 2].liking = 0.3;
    }
    now += MINUTES;
    guards.forEach((guard, i) => {
      guard.anger *= FADING;
      guard.fear *= FADING;
      trees[i].step();
    });
  }

  const used = process.cpuUsage(start);

  best = Math.min(best, ((used.user + used.system) * 1000) / TICKS / guards.length);
}

const patrolling = guards.filter((guard) => /^(walk|look)/.test(guard.action)).length;

console.log(best.toFixed(0), Math.floor((100 * patrolling) / guards.length));
