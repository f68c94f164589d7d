# shellcheck shell=bash
# A small study, for the tests of its plain lines and of its screen.

# Usage: small_study [DESIGN]. Marta snaps at an insult, except in 'numb'.
small_study() {
    story <<'END'
title: Hidden title
vars: {hero: Robin}
cast:
  Marta: {}
events:
  insult: {desirability: -0.8, praiseworthiness: -0.8}
scenes:
  stall:
  - Marta (bored): Who are you?
  - ask: hero
  - choice:
    - You: Junk.
      then:
      - event: insult
    - You: Fine lamps.
  - mood:
      unpleasant:
      - Marta: Buy or go, {hero}.
      else:
      - Marta: Take your time, {hero}.
  - end: parted
END
    cat >lamps.yaml <<END
title: At the stall
story: story.yaml
design: ${1:-between}
consent: Will you take part?
instructions: Reply as you like.
debrief: It was about feelings.
conditions:
  feeling: {model: social}
  summing: {model: classic}
  numb: {model: social, set: mood=false}
questions:
  age: {ask: "Your age?", scale: [18, 120], once: before}
  alive: {ask: She seemed alive., scale: [1, 7], low: Not at all, high: Very}
  wooden: {ask: She seemed wooden., scale: [1, 7], reversed: true, optional: true}
  remarks: {ask: "Anything else?", text: true}
  games: {ask: "Do you play games?", options: [Seldom, Often], once: after}
scores:
  believable: [alive, wooden]
END
}
