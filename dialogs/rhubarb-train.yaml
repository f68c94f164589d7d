# The spine: four days, each a menu of calls and then an evening in company.
# Variables hold only what the player could count, carry or note down. Everything
# else is in somebody's head; terms.yaml says what it adds up to.
# `tags: kind` marks the kindest-sounding reply of a menu (model-labelled), for a
# test that kindness alone does not win.
title: The Rhubarb Train
about: >-
  Half an hour. Yorkshire, 1961. Your father's last crop must be on Thursday's
  night train, and you need neighbours who remember everything and talk.
model: social
clock: Monday 09:00
start: monday
vars:
  pounds: 8
  calls: 0
  boxes: 0
  denis_boxes: 15
  stock_book: false
  when: on Thursday
  subjects: [London]   # what you have learnt of, and can bring up
  settled: []          # "Ida book": she has had her say on it
  put_off: []          # the same, for what was refused
  this_visit: []       # what has been tried since you knocked
  asked: []            # who has been asked to help
  pledged: []          # who has said yes
  grumbled: false      # how Hepworth took his haddock
cast:
  Ida: ../npcs/rhubarb-train/ida.yaml
  Hepworth: ../npcs/rhubarb-train/hepworth.yaml
  Dot: ../npcs/rhubarb-train/dot.yaml
  Denis: ../npcs/rhubarb-train/denis.yaml
  Tadek: ../npcs/rhubarb-train/tadek.yaml
include:
- rhubarb-train/events.yaml
- rhubarb-train/terms.yaml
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
define:
  o_clock: (minutes + 9 * 60) % (24 * 60) / 60
  last_call: day < 4 and (calls == 1 or o_clock >= 14.5)
  three_calls: day < 4 and calls >= 3 and hour >= 10 and hour < 12
  two_calls: day < 4 and not (last_call or three_calls) and hour >= 10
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
  - call: the_sum
  - set: calls = 4
  - repeat:
    - require: calls > 0 and hour < 16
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
  - call: dusk
  - call: the_queue
  - call: night
  - goto: tuesday

  tuesday:
  - Tuesday. The sky is the colour of a zinc bath, and about as far away.
  - >-
    The post brings a note from the bank, which regrets, and one from the Gas
    Board in Holborn, where your desk is being kept until Monday. In the shed,
    everything is an inch taller than you left it.
  - call: so_far
  - set: calls = 4
  - repeat:
    - require: calls > 0 and hour < 16
    - call: time_left
    - try:
      - choice:
        - {option: "Ida, who has been at work since six", once: true, then: [call: ida]}
        - {option: "Hepworth, among his nine sheds", once: true, then: [call: hepworth]}
        - {option: "Dot, who has seen you and is waving", once: true, then: [call: dot]}
        - {option: "Denis, down the stokehole", once: true, then: [call: denis]}
        - {option: "Tadek, whose lorry has not moved", once: true, then: [call: tadek]}
    - call: walk_on
  - call: dusk
  - call: the_frost
  - call: night
  - goto: wednesday

  wednesday:
  - Wednesday. Every puddle in the lane has a lid on it.
  - call: the_door
  - call: so_far
  - set: calls = 4
  - repeat:
    - require: calls > 0 and hour < 16
    - call: time_left
    - try:
      - choice:
        - {option: "Ida, in the packing room", once: true, then: [call: ida]}
        - {option: "Hepworth, before choir practice", once: true, then: [call: hepworth]}
        - {option: "Dot, on her half day", once: true, then: [call: dot]}
        - {option: "Denis, who has been up all night", once: true, then: [call: denis]}
        - {option: "Tadek, at the coke yard", once: true, then: [call: tadek]}
    - call: walk_on
  - call: dusk
  - call: the_chapel
  - call: night
  - goto: thursday

  thursday:
  - Thursday. The sticks are two feet tall and red as a guardsman. The train goes at 11.40 tonight.
  - set: when = "tonight"
  - call: the_pump
  - call: so_far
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
  - {narrate: The rest of the afternoon goes on lining boxes with blue paper., if: hour < 16}
  - {wait: until 17:00, if: hour < 17}
  - call: gossip
  - goto: the_pull

  the_sum:
  - >-
    You do the sum on the bank's envelope. Ida Pask is worth forty boxes, and
    Hepworth's choir thirty. Dot Mallinson, twenty-five; Mr Wrona's lorry, the same;
    the boiler lad twenty, if his mind is on it. You have eight pounds, and four would hire a few miners on the night.
  - >-
    Each must think well of you, each will want something, and each must be
    asked. They will not all stand in one shed. People here are slow to say what
    they think of you to your face. To each other they are quicker.

  so_far:
  - {leave: so_far, if: early}
  - >-
    The envelope says {pounds > 0 ? {pounds} {plural(pounds) ? pound | pounds} | no money}, and
    {count(pledged) > 0 ? that you have had a yes from {pledged} | not one yes}.
  - set: boxes = 15
  - {set: boxes += 40, if: 'has(pledged, "Ida")'}
  - {set: boxes += 30, if: 'has(pledged, "Hepworth")'}
  - {set: boxes += 25, if: 'has(pledged, "Dot")'}
  - {set: boxes += 25, if: 'has(pledged, "Tadek")'}
  - {set: boxes += 20, if: 'has(pledged, "Denis")'}
  - {narrate: "With your own, that is {boxes} boxes at best.", if: count(pledged) > 0}
  - narrate: You would not put money on {count(pledged) > 1 ? all of them | it}.
    if: Ida.wavers or Hepworth.wavers or Dot.wavers or Denis.wavers or Tadek.wavers

  time_left:
  - best:
    - narrate: The shed must be looked at between calls, and watered at four. That is time for four calls if you are brisk, and two if you are good to everybody.
      if: day == 1 and hour == 9
    - narrate: You have until four.
      if: day > 1 and day < 4 and hour == 9
    - narrate: There is daylight for three calls.
      if: three_calls and hour == 10
    - narrate: You have time to knock at three doors.
      if: three_calls and hour == 10
    - narrate: Three calls, if you walk briskly.
      if: three_calls
    - narrate: The pit hooter goes. Time for two more calls.
      if: two_calls and hour == 12
    - narrate: Washing hangs in the lane, stiff as card. Two more calls.
      if: two_calls
    - narrate: A coal train clanks through the halt. You can fit in two more.
      if: two_calls
    - narrate: Smoke stands straight up from forty shed chimneys. One more.
      if: last_call
    - narrate: The light is yellowing over the sheds. One more.
      if: last_call and hour == 15 and o_clock < 15.5
    - narrate: The children are coming out of school. One more call.
      if: last_call and o_clock >= 15.5
    - narrate: There is only time for two calls today.
      if: day == 4 and calls == 2
    - narrate: One last call, and then it is out of your hands.
      if: day == 4 and calls == 1

  walk_on:
  - set: calls -= 1
  - set: this_visit = []
  - {wait: 90 minutes, if: hour < 16 and (day < 4 or calls > 0)}

  dusk:
  - with: nobody
  - {wait: until 16:00, if: hour < 16}
  - "{hour < 17 ? You water the shed, and the day is gone. | You are late back, and water the shed by feel.}"

  night:
  - with: nobody
  - {wait: until 22:00, if: hour > 12}
  - call: gossip
  - {wait: until 23:00, if: hour > 12}
  - narrate: Hepworth took his haddock out of temper tonight, and Dot will have had the worst of you from him.
    if: grumbled
  - wait: until 09:00
