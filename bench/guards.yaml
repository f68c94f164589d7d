# The tree that bench/guards.c ticks; bench/guards.js has the same for mistreevous.
model: social
questions: {distance: 10}
events:
  blow: {desirability: -0.7, praiseworthiness: -0.9}
  threat: {desirability: -0.9, likelihood: 0.8}
  gift: {desirability: 0.8, praiseworthiness: 0.7}
cast:
  Guard: {behaviour: on_watch}
scenes:
  barracks: []
  on_watch:
  - priority:
    - if: feels(fear) > 0.3
      then:
      - {do: cry_out, takes: 0.02 minutes}
      - {do: flee, takes: 0.2 minutes}
      - {do: hide, takes: 0.3 minutes}
    - if: mood(hostile)
      then:
      - {do: draw_sword, takes: 0.02 minutes}
      - first:
        - {do: strike, takes: 0.05 minutes, if: distance < 2}
        - {do: chase, takes: 0.2 minutes}
    - if: liking > 0.05
      while: distance < 15
      then:
      - {do: wave, takes: 0.02 minutes}
      - {do: follow, takes: 0.3 minutes}
    - - {do: walk_north, takes: 0.2 minutes}
      - {do: look_about, takes: 0.05 minutes}
      - {do: walk_south, takes: 0.2 minutes}
      - {do: look_about, takes: 0.05 minutes}
