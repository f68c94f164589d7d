# The story of market.c. `emobet play market.yaml` plays it without the host.
model: social
vars: {caught: false}
questions:
  distance: 9          # from the player, in steps; 9 is for when there is no host
events:
  theft: {to: Ida, desirability: -0.7, praiseworthiness: -0.9, about: an apple was stolen}
cast:
  Ida: {}
  Guard: guard.yaml
entries: [arrest]
scenes:
  stall:
  - Ida: Apples! A penny each.
  - choice:
    - You: That is a lot for an apple.
  - Ida: It is a lot of apple.
  - first:
    - {Ida: And I saw where that one went!, if: remembers(theft)}
    - Ida: Take it or leave it.

  arrest:
  - say: "{heard(theft) ? I hear you took an apple. | I saw you take that apple.}"
  - choice:
    - You: I was only weighing it.

  on_watch:
  - priority:
    - if: remembers(theft) and not caught
      while: not caught
      then:
      - say: Stop, thief!
      - do: chase
      - require: distance < 1
      - signal: caught
      - set: caught = true
    - cycle:
      - {do: walk, args: {steps: 6}}
      - {do: walk, args: {steps: -6}}
