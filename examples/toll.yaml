# The story that host.c and host.py play.
title: The Toll Gate
model: social
vars:
  gold: 0   # the host sets this
cast:
  Odo: {personality: {agreeableness: 0.2}}
events:
  insult: {desirability: -0.6, praiseworthiness: -0.8}
scenes:
  gate:
  - A gate bars the bridge.
  - Odo: Five coins to cross. I see that you have {gold}.
  - repeat:
    - choice:
      - You: You are a robber in a hat.
        then:
        - event: insult
      - option: Pay five coins
        if: gold >= 5
        then:
        - goto: paid
      - option: Turn back
        then:
        - end: turned_back
    - Odo: It is still five coins.
  paid:
  - set: gold = gold - 5
  - signal: open_gate
  - mood:
      unpleasant:
      - Odo: I hope you fall in.
      else:
      - Odo: Mind the loose plank.
  - end: crossed
