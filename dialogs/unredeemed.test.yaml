tests:
  the parrot learns your name:
  - answer: Ada
  - said: Poor Ada!
    who: Parrot

  a kindness lowers the price:
  - answer: Ada
  - choose: fiddle
  - said: With the interest, 12 shillings.
  - choose: parrot
  - choose: Whistle
  - choose: fiddle
  - said: To you, 10 shillings.
  - said: You are 1 shilling short.

  an insult raises it:
  - answer: Ada
  - choose: fiddle
  - choose: robber
  - said: Pretty robber!
  - choose: fiddle
  - said: To a person of your sort
  - expect: favour < 0

  goodwill and all that you own will buy both:
  - answer: Ada
  - choose: parrot
  - choose: Whistle
  - choose: Pawn
  - choose: overcoat
  - choose: Pawn
  - choose: watch
  - choose: Ask the girl
  - choose: boots
  - choose: Pay 4 of your 14
  - choose: fiddle
  - choose: Pay 10 of your 10
  - expect: bag == ["fiddle"]
  - choose: Leave
  - ending: shirtsleeves

  without goodwill it buys only one:
  - answer: Ada
  - choose: Pawn
  - choose: overcoat
  - choose: Pawn
  - choose: watch
  - choose: Ask the girl
  - choose: boots
  - choose: Pay 6
  - choose: fiddle
  - not_offered: Pay
  - choose: Leave
  - ending: the_dock_gates

  the parrot is a witness:
  - answer: Ada
  - choose: Ask the girl
  - choose: Pawn
  - choose: overcoat
  - choose: Nudge
  - choose: She snatched them
  - ending: the_witness
