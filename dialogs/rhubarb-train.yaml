# The spine: four days, each a menu of calls and then an evening in company.
# Variables hold only what the player could count or carry. Everything else is
# in somebody's head.
title: The Rhubarb Train
about: >-
  Half an hour. Yorkshire, 1961. Your father's last crop must be on Thursday's
  night train, and you need five neighbours who remember everything and talk.
model: social
clock: Monday 09:00
start: monday
vars: {pounds: 8, calls: 0, boxes: 0, stock_book: false, when: on Thursday}
cast:
  Ida: ../npcs/rhubarb-train/ida.yaml
  Hepworth: ../npcs/rhubarb-train/hepworth.yaml
  Dot: ../npcs/rhubarb-train/dot.yaml
  Denis: ../npcs/rhubarb-train/denis.yaml
  Tadek: ../npcs/rhubarb-train/tadek.yaml
include:
- rhubarb-train/events.yaml
- rhubarb-train/ida.yaml
- rhubarb-train/hepworth.yaml
- rhubarb-train/dot.yaml
- rhubarb-train/denis.yaml
- rhubarb-train/tadek.yaml
- rhubarb-train/talk.yaml
- rhubarb-train/evenings.yaml
- rhubarb-train/gossip.yaml
- rhubarb-train/finale.yaml
- rhubarb-train/endings.yaml
scenes:
  monday:
  - with: nobody
  - >-
    Ouzel Green, Yorkshire, February 1961. Your father, Wilf Garside, has left
    you a debt and a long black shed, where rhubarb grows in the dark so fast
    that you can hear it.
  - >-
    A hundred boxes on Thursday night's London train will pay the bank. Alone,
    you might pull fifteen. You need the neighbours, and you have been away
    eleven years, and you missed the funeral.
  - >-
    They will come if they think well of you, and not otherwise. People here
    are slow to say what they think of you to your face. To each other they
    are quicker.
  - set: calls = 3
  - repeat:
    - require: calls > 0
    - call: time_left
    # Once-only options could run out; `try` tells `emobet check` that this is known.
    - try:
      - choice:
        - {option: "Ida Pask, your father's forewoman, in the packing room", once: true, then: [call: ida]}
        - {option: "Mr Hepworth, his rival, who has nine sheds and a choir", once: true, then: [call: hepworth]}
        - {option: "Dot Mallinson, at the chip shop", once: true, then: [call: dot]}
        - {option: "Denis, her son, who stokes your boiler", once: true, then: [call: denis]}
        - {option: "Tadek Wrona, the coke merchant, who has a lorry", once: true, then: [call: tadek]}
    - call: walk_on
  - call: the_queue
  - call: night
  - goto: tuesday

  tuesday:
  - Tuesday. The sky is the colour of a zinc bath, and about as far away.
  - >-
    The post brings a note from the bank, which regrets, and one from the Gas
    Board in Holborn, where your desk is being kept until Monday. In the shed,
    everything is an inch taller than you left it.
  - set: calls = 3
  - repeat:
    - require: calls > 0
    - call: time_left
    - try:
      - choice:
        - {option: "Ida, who has been at work since six", once: true, then: [call: ida]}
        - {option: "Hepworth, among his nine sheds", once: true, then: [call: hepworth]}
        - {option: "Dot, who has seen you and is waving", once: true, then: [call: dot]}
        - {option: "Denis, down the stokehole", once: true, then: [call: denis]}
        - {option: "Tadek, whose lorry has not moved", once: true, then: [call: tadek]}
    - call: walk_on
  - call: the_frost
  - call: night
  - goto: wednesday

  wednesday:
  - Wednesday. Every puddle in the lane has a lid on it.
  - call: the_door
  - set: calls = 3
  - repeat:
    - require: calls > 0
    - call: time_left
    - try:
      - choice:
        - {option: "Ida, in the packing room", once: true, then: [call: ida]}
        - {option: "Hepworth, before choir practice", once: true, then: [call: hepworth]}
        - {option: "Dot, on her half day", once: true, then: [call: dot]}
        - {option: "Denis, who has been up all night", once: true, then: [call: denis]}
        - {option: "Tadek, at the coke yard", once: true, then: [call: tadek]}
    - call: walk_on
  - call: the_chapel
  - call: night
  - goto: thursday

  thursday:
  - Thursday. The sticks are two feet tall and red as a guardsman. The train goes at 11.40 tonight.
  - set: when = "tonight"
  - call: the_pump
  - set: calls = 2
  - repeat:
    - require: calls > 0
    - call: time_left
    - try:
      - choice:
        - {option: "Ida, who is counting candles", once: true, then: [call: ida]}
        - {option: "Hepworth, with your hat in your hand", once: true, then: [call: hepworth]}
        - {option: "Dot, before the dinner rush", once: true, then: [call: dot]}
        - {option: "Denis, wherever he has got to", once: true, then: [call: denis]}
        - {option: "Tadek, about that lorry", once: true, then: [call: tadek]}
    - call: walk_on
  - wait: until 17:00
  - call: gossip
  - goto: the_pull

  time_left:
  - first:
    - if: calls == 3
      then:
      - cycle:
        - There is daylight for three calls.
        - Three calls, if you walk briskly.
        - You have time to knock at three doors.
    - if: calls == 2
      then:
      - cycle:
        - The pit hooter goes. Time for two more calls.
        - Washing hangs in the lane, stiff as card. Two more calls.
        - A coal train clanks through the halt. You can fit in two more.
        - There is only time for two calls today.
    - cycle:
      - The light is yellowing over the sheds. One more.
      - The children are coming out of school. One more call.
      - Smoke stands straight up from forty shed chimneys. One more.
      - One last call, and then it is out of your hands.

  walk_on:
  - set: calls -= 1
  - wait: 2 hours

  night:
  - call: gossip
  - wait: until 09:00
