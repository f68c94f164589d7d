# Tests of the story beside this file. Every key is in 'man 5 emobet-test'.
# Each test plays a new game, and any part of an option or a line will do to name it.
tests:
  a polite customer gets a lamp:
  - not_offered: sorry
  - choose: lovely
  - said: Take your time.
  - choose: Buy a lamp
  - expect: gold == 7
  - ending: lamplight

  an insult is remembered:
  - choose: junk
  - mood: unpleasant
  - said: Buy or go.
  - expect: remembers(insult)
  - choose: Buy a lamp
  - ending: in_the_dark

  an apology mends it:
  - choose: junk
  - choose: sorry
  - mood: pleasant
  - said: Take your time.
  - expect: forgiven(insult)
  - choose: Buy a lamp
  - not_said: Junk, you said.
  - ending: lamplight
